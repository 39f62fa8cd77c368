//! The fewest operations that turn n into 1: divide by 3 or by 2 where that is exact, or subtract 1. Entry x is the
//! answer for x, and stands in column x − 1.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::numbers::judges::reading;
use crate::kinds::numbers::{NumbersKind, joined, parameter};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Lines, Solutions, Spec};
use crate::recurrence::{Recurrence, Rule, Term};
use crate::shape::{Axis, Shape, State};

struct MakeOne {
    start: u32,
}

#[inline(always)]
fn entry_for(number: u32) -> Term {
    Term::at(0, number - 1)
}

impl Recurrence for MakeOne {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::line(self.start)
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Min
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell.col == 0 { Rule::base(0) } else { Rule::adding(1) }
    }

    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        let number = cell.col + 1;
        visit(entry_for(number - 1));
        // For 2, halving and subtracting lead to the same entry.
        if number.is_multiple_of(2) && number > 2 {
            visit(entry_for(number / 2));
        }
        if number.is_multiple_of(3) {
            visit(entry_for(number / 3));
        }
    }

    fn axes(&self) -> [Axis; 2] {
        [Axis::QUANTITY, Axis { first: 1, ..Axis::QUANTITY }]
    }
}

/// The numbers on the way, as in `10 → 9 → 3 → 1`.
fn describe(_: &Input, choices: &[Choice]) -> String {
    joined(&choices.iter().map(|choice| choice.entry.cell.col as i32 + 1).collect::<Vec<_>>(), " → ")
}

pub(super) static SPEC: Spec = Spec {
    id: "makeone",
    link_version: 2,
    kind: &NumbersKind::lone(1..=1_000_000),
    judges: &[reading("boj-1463", 1..=1_000_000, Lines::OneLine, Bounds::NONE)],
    examples: &[("opening", "10"), ("sample", "2"), ("power", "28"), ("both", "642")],
    mistakes: mistakes::MISTAKES,
    names: &[("n", Given::Parameter)],
    recurrence: |input| Rc::new(MakeOne { start: parameter(input) as u32 }),
    fast_fill: Some(|input, keep| by_rows::<Word>(MakeOne { start: parameter(input) as u32 }, keep)),
    max_counted_size: 100_000,
    solutions: Solutions::described_by(describe),
};
