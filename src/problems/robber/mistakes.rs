use std::collections::BinaryHeap;

use super::{RINGS, Robber};
use crate::model::{Change, Input, Mistake};
use crate::recurrence::Altered;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "greedy",
        &[
            Change::Rules(|input, altered| rob_the_richest_first(input, altered, -1)),
            Change::Rules(|input, altered| rob_the_richest_first(input, altered, 1)),
        ],
    ),
    Mistake::new("alternate", &[Change::Rules(rob_every_other_house)]).only_for(&["leetcode-198"]),
    Mistake::new("ring-ignored", &[Change::Rules(leave_no_house_out)]).only_for(RINGS),
];

fn rob_only(robber: Robber, is_robbed: Vec<bool>, altered: &mut Altered) {
    if !is_robbed[0] {
        altered.change_rule(|_, rule| rule.base = rule.base.map(|_| 0));
    }
    altered.replace_terms(move |entry, visit| {
        let takes = is_robbed[entry.cell.col as usize] && !robber.is_left_out(entry.cell);
        visit(if takes { robber.take(entry.cell) } else { robber.skip(entry.cell) });
        true
    });
}

/// Of houses that are equally rich, a `tie_break` of -1 takes the first and 1 the last.
fn rob_the_richest_first(input: &Input, altered: &mut Altered, tie_break: i32) {
    let robber = Robber::new(input);
    let count = robber.money.len();
    let mut by_wealth: BinaryHeap<(i32, i32)> =
        (0..).zip(&robber.money).map(|(at, &money)| (money, tie_break * at)).collect();
    // One more place at each end stands for the neighbour there.
    let mut is_robbed = vec![false; count + 2];
    while let Some((_, place)) = by_wealth.pop() {
        let at = place.unsigned_abs() as usize + 1;
        is_robbed[at] = !is_robbed[at - 1] && !is_robbed[at + 1];
        if robber.is_ring {
            (is_robbed[0], is_robbed[count + 1]) = (is_robbed[count], is_robbed[1]);
        }
    }
    rob_only(robber, is_robbed[1..=count].to_vec(), altered);
}

fn rob_every_other_house(input: &Input, altered: &mut Altered) {
    let robber = Robber::new(input);
    let total =
        |first| robber.money.iter().skip(first).step_by(2).map(|&money| i64::from(money)).sum::<i64>();
    let first = usize::from(total(1) > total(0));
    let is_robbed = (0..robber.money.len()).map(|at| at % 2 == first).collect();
    rob_only(robber, is_robbed, altered);
}

fn leave_no_house_out(input: &Input, altered: &mut Altered) {
    let robber = Robber::new(input);
    altered.replace_terms(move |entry, visit| {
        if robber.is_left_out(entry.cell) {
            visit(robber.skip(entry.cell));
            visit(robber.take(entry.cell));
        }
        robber.is_left_out(entry.cell)
    });
}
