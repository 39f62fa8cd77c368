use super::Chain;
use crate::model::{Change, Input, Mistake};
use crate::recurrence::Altered;
use crate::shape::Cell;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("greedy", &[Change::Rules(multiply_the_cheapest_pair)]),
    Mistake::new(
        "left-to-right",
        &[Change::Rules(|_, altered| keep_splits(altered, |span, split| split + 1 == span.col))],
    ),
    Mistake::new(
        "ends-only",
        &[Change::Rules(|_, altered| {
            keep_splits(altered, |span, split| split == span.row || split + 1 == span.col)
        })],
    ),
];

/// A split is named by the last matrix before it.
fn keep_splits(altered: &mut Altered, keeps: impl Fn(Cell, u32) -> bool + 'static) {
    altered.filter_terms(Box::new(move |entry, term| {
        term.first.is_some_and(|left| keeps(entry.cell, left.cell.col))
    }));
}

/// Each span that greed forms has just the split that formed it.
fn multiply_the_cheapest_pair(input: &Input, altered: &mut Altered) {
    let sides = Chain::new(input).sides;
    // Where each product so far begins, and then where the last one ends.
    let mut edges: Vec<u32> = (0..sides.len() as u32).collect();
    let (size, mut splits) = (input.size, vec![None; input.size.area()]);
    let cost = |three: &[u32]| three.iter().map(|&edge| sides[edge as usize]).product::<i64>();
    while let Some(at) = (1..edges.len() - 1).min_by_key(|&at| cost(&edges[at - 1..=at + 1])) {
        splits[size.index(Cell { row: edges[at - 1], col: edges[at + 1] - 1 })] = Some(edges[at] - 1);
        edges.remove(at);
    }
    keep_splits(altered, move |span, split| splits[size.index(span)].is_none_or(|only| only == split));
}
