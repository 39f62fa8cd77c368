use super::{ATCODER, Item, Knapsack, leave};
use crate::model::{Change, Input, Mistake, Numbers};
use crate::recurrence::Altered;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("greedy", &[Change::Rules(take_by_value_per_weight)]),
    Mistake::new("item-reused", &[Change::Rules(sweep_one_row_upward)]),
    Mistake::new("overflow-32", &[Change::Numbers(Numbers::Int32)]).only_for(&[ATCODER]),
];

fn take_by_value_per_weight(input: &Input, altered: &mut Altered) {
    let knapsack = Knapsack::new(input);
    let is_as_good = |one: Item, other: Item| {
        i64::from(one.value) * i64::from(other.weight) >= i64::from(other.value) * i64::from(one.weight)
    };
    let mut best_first: Vec<u32> = Vec::new();
    for row in 1..input.rows() {
        let place = best_first.partition_point(|&other| is_as_good(knapsack.item(other), knapsack.item(row)));
        best_first.insert(place, row);
    }
    let (mut room, mut is_taken) = (knapsack.room, vec![false; input.rows() as usize]);
    for row in best_first {
        if let Some(left) = room.checked_sub(knapsack.item(row).weight) {
            (room, is_taken[row as usize]) = (left, true);
        }
    }
    altered.replace_terms(move |entry, visit| {
        let take =
            knapsack.take(entry.cell, entry.cell.row - 1).filter(|_| is_taken[entry.cell.row as usize]);
        visit(take.unwrap_or(leave(entry.cell)));
        true
    });
}

fn sweep_one_row_upward(input: &Input, altered: &mut Altered) {
    let knapsack = Knapsack::new(input);
    altered.replace_terms(move |entry, visit| {
        visit(leave(entry.cell));
        knapsack.take(entry.cell, entry.cell.row).into_iter().for_each(visit);
        true
    });
}
