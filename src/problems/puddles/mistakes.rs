use crate::model::{Change, Input, Mistake, Numbers};
use crate::routes::mistakes::read_past_obstacles;
use crate::shape::Cell;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "swapped-xy",
        // Looking a cell up in the list misses a puddle that is off the board; marking it in an array crashes.
        &[Change::Reading(|board| swapped(board, false)), Change::Reading(|board| swapped(board, true))],
    ),
    Mistake::new("no-modulus", &[Change::NoModulus]),
    Mistake::new("late-modulus-32", &[Change::Numbers(Numbers::Int32)]),
    Mistake::new("late-modulus-64", &[Change::Numbers(Numbers::Int64)]),
    Mistake::new("late-modulus-float", &[Change::Numbers(Numbers::Float)]),
    Mistake::new(
        "border-ones",
        &[Change::Rules(|board, altered| {
            read_past_obstacles(board, altered, |entry| entry.cell.row == 0 || entry.cell.col == 0)
        })],
    ),
];

fn swapped(board: &Input, crashes_outside: bool) -> Option<Input> {
    let size = board.size;
    let mut cells = vec![0; size.area()];
    for Cell { row, col } in size.cells().filter(|&cell| board.at(cell) == 1) {
        let misread = Cell { row: col, col: row };
        if size.contains(misread) {
            cells[size.index(misread)] = 1;
        } else if crashes_outside {
            return None;
        }
    }
    board.with_cells(size, &cells).ok()
}
