use super::{Change, Mistake, Numbers, past_obstacles};
use crate::board::Board;
use crate::grid::Cell;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "swapped-xy",
        // Looking a cell up in the list misses a puddle that is off the board; marking it in an array crashes.
        forms: &[
            Change::Reading(|board| Some(swapped(board).0)),
            Change::Reading(|board| {
                Some(swapped(board)).filter(|&(_, all_fit)| all_fit).map(|(cells, _)| cells)
            }),
        ],
    },
    Mistake { id: "no-modulus", forms: &[Change::NoModulus] },
    Mistake { id: "late-modulus-32", forms: &[Change::Numbers(Numbers::Int32)] },
    Mistake { id: "late-modulus-64", forms: &[Change::Numbers(Numbers::Int64)] },
    Mistake { id: "late-modulus-float", forms: &[Change::Numbers(Numbers::Float)] },
    Mistake {
        id: "border-ones",
        forms: &[Change::MovesInto(|board, to, visit| {
            (to.cell.row == 0 || to.cell.col == 0).then(|| past_obstacles(board, to, visit)).is_some()
        })],
    },
];

fn swapped(board: &Board) -> (Vec<u8>, bool) {
    let size = board.size();
    let (mut cells, mut all_fit) = (vec![0; size.area()], true);
    for Cell { row, col } in size.cells().filter(|&cell| board.at(cell) == 1) {
        let misread = Cell { row: col, col: row };
        if size.contains(misread) {
            cells[size.index(misread)] = 1;
        }
        all_fit &= size.contains(misread);
    }
    (cells, all_fit)
}
