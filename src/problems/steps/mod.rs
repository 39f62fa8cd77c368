//! Count the ways up n stairs, a few at a time, where the order of the moves matters. Entry i counts those that end on
//! stair i.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Exact, MODULUS, Modular};
use crate::kinds::numbers::judges::{leetcode, programmers, reading};
use crate::kinds::numbers::{NumbersKind, joined, parameter};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Judge, Lines, Parameter, Solutions, Spec};
use crate::recurrence::{Recurrence, Rule, Term};
use crate::shape::{Axis, Shape, State};

struct Steps {
    top: u32,
    longest: u32,
    sum: Combine,
}

impl Steps {
    fn new(input: &Input) -> Steps {
        let longest = match input.judge().id {
            "boj-9095" => 3,
            "cses-1633" => 6,
            _ => 2,
        };
        Steps { top: parameter(input) as u32, longest, sum: input.sum() }
    }
}

impl Recurrence for Steps {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::line(self.top + 1)
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        self.sum
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell.col == 0 { Rule::base(1) } else { Rule::PLAIN }
    }

    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        for length in 1..self.longest.min(cell.col) + 1 {
            visit(Term::at(0, cell.col - length));
        }
    }

    fn axes(&self) -> [Axis; 2] {
        [Axis::QUANTITY, Axis::QUANTITY]
    }
}

/// The moves, as in `1 + 2 + 1`.
fn describe(_: &Input, choices: &[Choice]) -> String {
    let length = |choice: &Choice| Some((choice.entry.cell.col - choice.source()?.col) as i32);
    joined(&choices.iter().rev().filter_map(length).collect::<Vec<_>>(), " + ")
}

const N: &[(&str, Parameter)] = &[("n", Parameter::Int)];

pub(super) static SPEC: Spec = Spec {
    id: "steps",
    link_version: 2,
    kind: &NumbersKind::lone(1..=1_000_000),
    judges: &[
        leetcode("leetcode-70", 1..=45, ("climbStairs", N), Bounds::NONE),
        Judge { modulus: Some(10_007), ..reading("boj-11726", 1..=1000, Lines::OneLine, Bounds::NONE) },
        Judge { modulus: Some(15_746), ..reading("boj-1904", 1..=1_000_000, Lines::OneLine, Bounds::NONE) },
        reading("boj-9095", 1..=10, Lines::Tests, Bounds::NONE),
        Judge { modulus: Some(1_234_567), ..programmers("programmers-12914", 1..=2000, N, Bounds::NONE) },
        Judge { modulus: Some(MODULUS), ..reading("cses-1633", 1..=1_000_000, Lines::OneLine, Bounds::NONE) },
    ],
    examples: &[("opening", "7"), ("sample", "3"), ("ten", "10"), ("large", "45")],
    mistakes: mistakes::MISTAKES,
    names: &[("n", Given::Parameter)],
    recurrence: |input| Rc::new(Steps::new(input)),
    fast_fill: Some(|input, keep| match input.modulus {
        true => by_rows::<Modular>(Steps::new(input), keep),
        false => by_rows::<Exact>(Steps::new(input), keep),
    }),
    max_counted_size: 2000,
    solutions: Solutions::described_by(describe),
};
