use crate::model::{Change, Input, Mistake, Numbers};
use crate::recurrence::Rule;
use crate::routes::mistakes::read_past_obstacles;
use crate::shape::{Cell, State};

const WITH_MODULUS: &[&str] = &["programmers-42898", "atcoder-dp-h", "cses-1638"];

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "swapped-xy",
        // Looking a cell up in the list misses a puddle that is off the board; marking it in an array crashes.
        &[Change::Reading(|board| swapped(board, false)), Change::Reading(|board| swapped(board, true))],
    )
    .only_for(&["programmers-42898"]),
    Mistake::new("no-modulus", &[Change::NoModulus]).only_for(WITH_MODULUS),
    Mistake::new("late-modulus-32", &[Change::Numbers(Numbers::Int32)]).only_for(WITH_MODULUS),
    Mistake::new("late-modulus-64", &[Change::Numbers(Numbers::Int64)]).only_for(WITH_MODULUS),
    Mistake::new("late-modulus-float", &[Change::Numbers(Numbers::Float)]).only_for(WITH_MODULUS),
    Mistake::new(
        "border-ones",
        &[
            // A puddle on the border holds 0, or it too is set to 1.
            Change::Rules(|board, altered| read_past_obstacles(board, altered, is_on_border)),
            Change::Rules(|_, altered| {
                altered.change_rule(|entry, rule| {
                    if is_on_border(entry) {
                        *rule = Rule::base(1);
                    }
                })
            }),
        ],
    )
    .only_for(&["programmers-42898", "leetcode-63", "atcoder-dp-h", "cses-1638"]),
];

fn is_on_border(entry: State) -> bool {
    entry.cell.row == 0 || entry.cell.col == 0
}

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
