use super::{Frog, TOLLS};
use crate::kinds::numbers::{items, parameter, with_numbers};
use crate::model::{Change, Input, Mistake};
use crate::recurrence::Altered;
use crate::shape::State;

const HEIGHTS: &[&str] = &["atcoder-dp-a", "atcoder-dp-b"];

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "greedy",
        &[
            Change::Rules(|input, altered| make_the_cheapest_jump(input, altered, 1)),
            Change::Rules(|input, altered| make_the_cheapest_jump(input, altered, -1)),
        ],
    )
    .only_for(HEIGHTS),
    Mistake::new("short-reach", &[Change::Reading(with_one_less_reach)]).only_for(&["atcoder-dp-b"]),
    Mistake::new("first-forced", &[Change::Rules(start_on_the_first)]).only_for(&[TOLLS]),
    Mistake::new("last-forced", &[Change::Rules(end_from_the_last)]).only_for(&[TOLLS]),
];

/// Of jumps that cost the same, a `tie_break` of 1 takes the shortest and -1 the longest.
fn make_the_cheapest_jump(input: &Input, altered: &mut Altered, tie_break: i32) {
    let (frog, mut here) = (Frog::new(input), 0);
    let mut path = vec![State::at(0, here)];
    while let Some(next) = (here + 1..input.cols().min(here + frog.reach + 1))
        .min_by_key(|&to| (frog.cost(here, to), tie_break * to as i32))
    {
        here = next;
        path.push(State::at(0, here));
    }
    altered.keep_to_path(&path);
}

fn with_one_less_reach(input: &Input) -> Option<Input> {
    with_numbers(input, items(input).to_vec(), (parameter(input) - 1).max(1)).ok()
}

fn start_on_the_first(input: &Input, altered: &mut Altered) {
    let toll = items(input)[0];
    altered.change_rule(move |entry, rule| {
        if entry.cell.col == 1 {
            rule.base = Some(toll.into());
        }
    });
}

fn end_from_the_last(input: &Input, altered: &mut Altered) {
    let top = input.cols() - 1;
    altered.filter_terms(Box::new(move |entry, term| {
        entry.cell.col < top || term.first == Some(State::at(0, top - 1))
    }));
}
