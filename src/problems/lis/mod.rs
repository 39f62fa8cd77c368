//! The length of the longest strictly increasing subsequence. Entry i is the longest that ends with number i.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::numbers::judges::{leetcode, reading};
use crate::kinds::numbers::{NumbersKind, items, joined, labelled};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Lines, Parameter, Solutions, Spec};
use crate::recurrence::{Mirrored, Recurrence, Rule, Shared, Term};
use crate::shape::{Axis, Shape, State};

struct Lis {
    numbers: Vec<i32>,
    /// For each, whether no earlier one is smaller.
    is_least_so_far: Vec<bool>,
}

impl Lis {
    fn new(input: &Input) -> Lis {
        let mut least = i32::MAX;
        let is_least = |&number: &i32| {
            least = least.min(number);
            least == number
        };
        Lis { numbers: items(input).to_vec(), is_least_so_far: items(input).iter().map(is_least).collect() }
    }
}

impl Recurrence for Lis {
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
        if self.is_least_so_far[cell.col as usize] { Rule::base(1) } else { Rule::adding(1) }
    }

    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        let own = self.numbers[cell.col as usize];
        for (earlier, &number) in self.numbers[..cell.col as usize].iter().enumerate() {
            if number < own {
                visit(Term::at(0, earlier as u32));
            }
        }
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        self.each_entry(visit);
    }

    fn axes(&self) -> [Axis; 2] {
        [Axis::FROM_ZERO, labelled(Axis::FROM_ZERO, &self.numbers, 0)]
    }

    fn work(&self) -> usize {
        self.numbers.len().pow(2).div_ceil(2)
    }
}

/// Entry i is the longest that begins with number i, which read from the far end is one that falls.
fn backward(input: &Input) -> Shared {
    let lists = vec![items(input).iter().rev().map(|number| -number).collect(), vec![0]];
    Rc::new(Mirrored(Rc::new(Lis::new(&Input { lists: lists.into(), ..input.clone() }))))
}

fn describe(input: &Input, choices: &[Choice]) -> String {
    let number = |choice: &Choice| items(input)[choice.entry.cell.col as usize];
    joined(&choices.iter().rev().map(number).collect::<Vec<_>>(), " < ")
}

pub(super) static SPEC: Spec = Spec {
    id: "lis",
    link_version: 2,
    kind: &NumbersKind::list(5000, &[-1_000_000_000..=1_000_000_000]),
    judges: &[
        leetcode(
            "leetcode-300",
            1..=2500,
            ("lengthOfLIS", &[("nums", Parameter::IntList)]),
            Bounds::of(&[-10_000..=10_000]),
        ),
        reading("boj-11053", 1..=1000, Lines::OneLine, Bounds::of(&[1..=1000])),
    ],
    examples: &[
        ("opening", "[2,8,3,5,4,6,9,7]"),
        ("sample", "[10,9,2,5,3,7,101,18]"),
        ("sample", "6\n10 20 10 30 20 50"),
        ("equal", "[3,3,5,5,5,8]"),
        ("early", "[4,5,6,7,1,2]"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("nums", Given::Items), ("n", Given::Length(0))],
    recurrence: |input| Rc::new(Lis::new(input)),
    fast_fill: Some(|input, keep| by_rows::<Word>(Lis::new(input), keep)),
    max_counted_size: 1000,
    solutions: Solutions::either_way(describe, backward),
};
