//! The highest score on a staircase that is climbed one or two stairs at a time, never three in a row, and to its
//! last stair. Entry i is the best that ends on stair i; the ground is stair 0.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::numbers::judges::reading;
use crate::kinds::numbers::{NumbersKind, items, joined, labelled};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Lines, Solutions, Spec};
use crate::recurrence::{Recurrence, Rule, Term};
use crate::shape::{Axis, Shape, State};

struct Stairs {
    scores: Vec<i32>,
}

impl Stairs {
    fn new(input: &Input) -> Stairs {
        Stairs { scores: items(input).to_vec() }
    }

    #[inline(always)]
    fn score(&self, stair: u32) -> i32 {
        self.scores[stair as usize - 1]
    }
}

impl Recurrence for Stairs {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::line(self.scores.len() as u32 + 1)
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Max
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        match cell.col {
            0 => Rule::base(0),
            1 => Rule::base(self.score(1).into()),
            2 => Rule::base((self.score(1) + self.score(2)).into()),
            stair => Rule::adding(self.score(stair)),
        }
    }

    /// From two below, or from one below, which must itself have been reached from two below that.
    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        visit(Term::at(0, cell.col - 2));
        visit(Term::at(0, cell.col - 3).plus(self.score(cell.col - 1)));
    }

    fn axes(&self) -> [Axis; 2] {
        [Axis::QUANTITY, labelled(Axis::QUANTITY, &self.scores, 1)]
    }
}

/// The scores of the stairs that are stepped on.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let mut scores = Vec::new();
    for choice in choices.iter().rev() {
        let stair = choice.entry.cell.col as usize;
        let count = choice.source().map_or(stair, |source| stair - source.col as usize - 1);
        scores.extend(&items(input)[stair - count..stair]);
    }
    joined(&scores, " + ")
}

pub(super) static SPEC: Spec = Spec {
    id: "stairs",
    link_version: 2,
    kind: &NumbersKind { first_label: 1, ..NumbersKind::list(100_000, &[0..=1_000_000]) },
    judges: &[reading("boj-2579", 1..=300, Lines::LineAnItem, Bounds::of(&[1..=10_000]))],
    examples: &[
        ("opening", "7 9 5 3 8 4 6 1 2"),
        ("sample", "6\n10\n20\n15\n25\n10\n20"),
        ("poorLast", "5 9 2 9 9 1"),
        ("two", "6 7"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("score", Given::Items), ("n", Given::Length(0))],
    recurrence: |input| Rc::new(Stairs::new(input)),
    fast_fill: Some(|input, keep| by_rows::<Word>(Stairs::new(input), keep)),
    max_counted_size: 2000,
    solutions: Solutions::described_by(describe),
};
