use super::Steps;
use crate::model::{Change, Input, Mistake, Numbers};
use crate::recurrence::{Altered, Term};
use crate::shape::State;

const WITH_MODULUS: &[&str] = &["boj-11726", "boj-1904", "programmers-12914", "cses-1633"];

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "off-by-one",
        &[Change::Rules(|input, altered| altered.answer = vec![State::at(0, input.cols() - 2)])],
    ),
    Mistake::new("order-ignored", &[Change::Rules(take_each_length_in_turn)]),
    Mistake::new("no-modulus", &[Change::NoModulus]).only_for(WITH_MODULUS),
    Mistake::new("late-modulus-32", &[Change::Numbers(Numbers::Int32)]).only_for(WITH_MODULUS),
];

/// With the loop over the lengths outside, the last pass adds to what the shorter lengths have left.
fn take_each_length_in_turn(input: &Input, altered: &mut Altered) {
    let Steps { top, longest, .. } = Steps::new(input);
    let modulus = altered.combine.modulus().map_or(i64::MAX, i64::from);
    let mut ways = vec![1_i64; top as usize + 1];
    for length in 2..longest as usize {
        for stair in length..ways.len() {
            ways[stair] = ways[stair].saturating_add(ways[stair - length]) % modulus;
        }
    }
    altered.replace_terms(move |State { cell, .. }, visit| {
        let earlier = ways[cell.col as usize];
        visit(
            cell.col
                .checked_sub(longest)
                .map_or(Term::constant(earlier), |col| Term::at(0, col).plus(earlier)),
        );
        true
    });
}
