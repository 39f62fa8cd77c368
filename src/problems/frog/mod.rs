//! The cheapest way along a row of stones, by jumps of at most K. Entry i is the least that it costs to get to stone i.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::numbers::judges::{leetcode, reading};
use crate::kinds::numbers::{Arrangement, NumbersKind, backward, items, joined, labelled, parameter};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Lines, Parameter, Solutions, Spec};
use crate::recurrence::{Recurrence, Rule, Term};
use crate::shape::{Axis, Shape, State};

/// Its numbers are what it costs to leave each stone. The way begins on either of the first two, and ends past the last.
const TOLLS: &str = "leetcode-746";

struct Frog {
    stones: Vec<i32>,
    reach: u32,
    pays_tolls: bool,
}

impl Frog {
    fn new(input: &Input) -> Frog {
        Frog {
            stones: items(input).to_vec(),
            reach: parameter(input) as u32,
            pays_tolls: input.is_for(&[TOLLS]),
        }
    }

    #[inline(always)]
    fn cost(&self, from: u32, to: u32) -> i32 {
        let left = self.stones[from as usize];
        if self.pays_tolls { left } else { (self.stones[to as usize] - left).abs() }
    }
}

impl Recurrence for Frog {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::line(self.stones.len() as u32 + u32::from(self.pays_tolls))
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Min
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell.col <= u32::from(self.pays_tolls) { Rule::base(0) } else { Rule::PLAIN }
    }

    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        for from in (cell.col.saturating_sub(self.reach)..cell.col).rev() {
            visit(Term::at(0, from).plus(self.cost(from, cell.col)));
        }
    }

    fn axes(&self) -> [Axis; 2] {
        [Axis::titled(format!("k = {}", self.reach)), labelled(Axis::FROM_ZERO, &self.stones, 0)]
    }

    fn work(&self) -> usize {
        self.stones.len() * (self.reach as usize / 2).clamp(1, self.stones.len())
    }
}

/// The numbers of the stones that are landed on.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let stone = |choice: &Choice| items(input).get(choice.entry.cell.col as usize).copied();
    let separator = if input.is_for(&[TOLLS]) { " + " } else { " → " };
    joined(&choices.iter().rev().filter_map(stone).collect::<Vec<_>>(), separator)
}

const HEIGHTS: Bounds = Bounds::of(&[1..=10_000]);

pub(super) static SPEC: Spec = Spec {
    id: "frog",
    link_version: 2,
    kind: &NumbersKind {
        arrangement: Arrangement::ListWithReach { default: 2 },
        parameter: 1..=1000,
        ..NumbersKind::list(100_000, &[0..=1_000_000])
    },
    judges: &[
        reading("atcoder-dp-b", 2..=100_000, Lines::OneLine, HEIGHTS.with(1..=100)),
        reading("atcoder-dp-a", 2..=100_000, Lines::OneLine, HEIGHTS),
        leetcode(
            TOLLS,
            2..=1000,
            ("minCostClimbingStairs", &[("cost", Parameter::IntList)]),
            Bounds::of(&[0..=999]),
        ),
    ],
    examples: &[
        ("opening", "8 2\n4 7 3 8 2 9 7 8"),
        ("sample", "4\n10 30 40 20"),
        ("sample", "5 3\n10 30 40 50 20"),
        ("sample", "cost = [10,15,20]"),
        ("far", "8 4\n5 9 8 1 5 2 9 6"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("h", Given::Items), ("n", Given::Length(0)), ("k", Given::Parameter)],
    recurrence: |input| Rc::new(Frog::new(input)),
    fast_fill: Some(|input, keep| by_rows::<Word>(Frog::new(input), keep)),
    max_counted_size: 2000,
    solutions: Solutions::either_way(describe, backward),
};
