//! The largest sum of an unbroken run of at least one number. Entry i is the best run that ends with number i.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::numbers::judges::{leetcode, reading};
use crate::kinds::numbers::{NumbersKind, backward, items, joined, labelled};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Lines, Parameter, Solutions, Spec};
use crate::recurrence::{Recurrence, Rule, Term};
use crate::shape::{Axis, Shape, State};

struct Runs {
    numbers: Vec<i32>,
}

impl Runs {
    fn new(input: &Input) -> Runs {
        Runs { numbers: items(input).to_vec() }
    }
}

impl Recurrence for Runs {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::line(self.numbers.len() as u32)
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Max
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell.col == 0 { Rule::base(self.numbers[0].into()) } else { Rule::PLAIN }
    }

    /// A run starts here, or the last one goes on.
    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        let own = self.numbers[cell.col as usize];
        visit(Term::constant(own.into()));
        visit(Term::at(0, cell.col - 1).plus(own));
    }

    #[inline(always)]
    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        self.each_entry(visit);
    }

    fn axes(&self) -> [Axis; 2] {
        [Axis::FROM_ZERO, labelled(Axis::FROM_ZERO, &self.numbers, 0)]
    }
}

/// The run as a sum.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let last = choices[0].entry.cell.col as usize;
    joined(&items(input)[last + 1 - choices.len()..=last], " + ").replace("+ -", "− ")
}

pub(super) static SPEC: Spec = Spec {
    id: "kadane",
    link_version: 2,
    kind: &NumbersKind::list(1_000_000, &[-1_000_000..=1_000_000]),
    judges: &[
        leetcode(
            "leetcode-53",
            1..=100_000,
            ("maxSubArray", &[("nums", Parameter::IntList)]),
            Bounds::of(&[-10_000..=10_000]),
        ),
        reading("boj-1912", 1..=100_000, Lines::OneLine, Bounds::of(&[-1000..=1000])),
    ],
    examples: &[
        ("opening", "[3,-5,4,2,-3,6,-8,5]"),
        ("sample", "[-2,1,-3,4,-1,2,1,-5,4]"),
        ("sample", "10\n10 -4 3 1 5 6 -35 12 21 -1"),
        ("negative", "[-4,-2,-6,-3]"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("nums", Given::Items), ("n", Given::Length(0))],
    recurrence: |input| Rc::new(Runs::new(input)),
    fast_fill: Some(|input, keep| by_rows::<Word>(Runs::new(input), keep)),
    max_counted_size: 100_000,
    solutions: Solutions::either_way(describe, backward),
};
