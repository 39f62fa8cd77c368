use std::cmp::Ordering;

use super::Stairs;
use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Term};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "greedy",
        &[
            Change::Rules(|input, altered| step_down_to_the_higher_score(input, altered, Ordering::is_ge)),
            Change::Rules(|input, altered| step_down_to_the_higher_score(input, altered, Ordering::is_gt)),
        ],
    ),
    Mistake::new("three-in-a-row", &[Change::Rules(come_from_either_stair)]),
    Mistake::new("last-skipped", &[Change::Rules(|_, altered| altered.answer = altered.right.entries())]),
];

/// `takes_nearer` gets how the stair below compares with the one below that.
fn step_down_to_the_higher_score(input: &Input, altered: &mut Altered, takes_nearer: fn(Ordering) -> bool) {
    let stairs = Stairs::new(input);
    altered.filter_terms(Box::new(move |entry, term| {
        let stair = entry.cell.col;
        let is_by_nearer = term != Term::at(0, stair - 2);
        is_by_nearer == takes_nearer(stairs.score(stair - 1).cmp(&stairs.score(stair - 2)))
    }));
}

fn come_from_either_stair(_: &Input, altered: &mut Altered) {
    altered.replace_terms(|entry, visit| {
        visit(Term::at(0, entry.cell.col - 2));
        visit(Term::at(0, entry.cell.col - 1));
        true
    });
}
