use super::HEADINGS;
use crate::methods::visited;
use crate::model::{Change, Input, Mistake, Numbers};
use crate::recurrence::Altered;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("overflow-32", &[Change::Numbers(Numbers::Int32)]),
    Mistake::new("float-rounding", &[Change::Numbers(Numbers::Float)]),
    Mistake::new("visited-flag", &[Change::Method(visited::record)]),
    Mistake::new("goal-pushes", &[Change::Rules(zeros_jump_on_the_spot)]),
    Mistake::new("any-zero-is-goal", &[Change::Rules(end_on_any_zero)]),
];

fn zeros_jump_on_the_spot(board: &Input, altered: &mut Altered) {
    let board = board.clone();
    altered.replace_targets(move |entry, targets| {
        if board.at(entry.cell) == 0 {
            targets.extend(HEADINGS.map(|heading| (entry, heading)));
        }
        !targets.is_empty()
    });
}

fn end_on_any_zero(board: &Input, altered: &mut Altered) {
    let (board, goal) = (board.clone(), board.size.last());
    if altered.is_top_down {
        altered.change_rule(move |entry, rule| {
            if board.at(entry.cell) == 0 {
                rule.base = Some(1);
            }
        });
    } else {
        let ends = board.size.cells().filter(|&cell| cell == goal || board.at(cell) == 0);
        altered.answer = ends.map(|cell| cell.layer(0)).collect();
    }
}
