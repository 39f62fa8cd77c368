use super::direction;
use crate::model::{Change, Input, Mistake, Numbers};
use crate::recurrence::{Altered, Term};
use crate::routes::mistakes::{read_past_obstacles, with_zero};
use crate::shape::Heading;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("diagonal-one-cell", &[Change::Rules(check_only_the_head)]),
    Mistake::new("wall-goal", &[Change::Reading(|board| with_zero(board, board.size.last()))]),
    Mistake::new("right-angle-turns", &[Change::Rules(turn_any_way)]),
    Mistake::new(
        "border-ones",
        &[Change::Rules(|board, altered| {
            read_past_obstacles(board, altered, |entry| {
                entry.cell.row == 0 && direction(entry) == Heading::Right
            })
        })],
    ),
    Mistake::new("overflow-32", &[Change::Numbers(Numbers::Int32)]),
];

fn check_only_the_head(_: &Input, altered: &mut Altered) {
    altered.change_rule(|entry, rule| {
        if direction(entry) == Heading::Diagonal && rule.blocker != Some(entry.cell) {
            rule.blocker = None;
        }
    });
}

fn turn_any_way(_: &Input, altered: &mut Altered) {
    altered.replace_terms(|entry, visit| {
        // In the first row a pipe can only be horizontal, so there is no turn to get wrong.
        let Some(cell) = entry.cell.behind(direction(entry), 1).filter(|_| entry.cell.row > 0) else {
            return false;
        };
        (0..3).for_each(|layer| visit(Term::of(cell.layer(layer))));
        true
    });
}
