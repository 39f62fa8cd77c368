//! The best total that takes one number from each row, never from the same column twice running. Entry (r, c) is the
//! best for the rows up to r that ends in column c.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::numbers::judges::{programmers, reading};
use crate::kinds::numbers::{Arrangement, NumbersKind, backward, items, joined, parameter};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Lines, Parameter, Solutions, Spec};
use crate::recurrence::{Recurrence, Rule, Term};
use crate::shape::{Axis, Cell, Shape, Size, State};

/// The one judge whose numbers are costs.
const COSTS: &str = "boj-1149";

struct Rows {
    numbers: Vec<i32>,
    size: Size,
    takes_least: bool,
}

impl Rows {
    fn new(input: &Input) -> Rows {
        let cols = parameter(input) as u32;
        let size = Size { rows: items(input).len() as u32 / cols, cols };
        Rows { numbers: items(input).to_vec(), size, takes_least: input.is_for(&[COSTS]) }
    }

    #[inline(always)]
    fn own(&self, cell: Cell) -> i32 {
        self.numbers[self.size.index(cell)]
    }
}

impl Recurrence for Rows {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::rectangle(self.size)
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        if self.takes_least { Combine::Min } else { Combine::Max }
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        Rule { base: (cell.row == 0).then_some(0), ..Rule::adding(self.own(cell)) }
    }

    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        for col in 0..self.size.cols {
            if col != cell.col {
                visit(Term::at(cell.row - 1, col));
            }
        }
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        (0..self.size.cols).for_each(|col| visit(State::at(self.size.rows - 1, col)));
    }

    fn axes(&self) -> [Axis; 2] {
        [Axis::FROM_ZERO, Axis::FROM_ZERO]
    }

    fn cell_input(&self, cell: Cell) -> Option<i64> {
        Some(self.own(cell).into())
    }
}

/// The numbers that are taken, from the top.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let number = |choice: &Choice| items(input)[input.size.index(choice.entry.cell)];
    joined(&choices.iter().rev().map(number).collect::<Vec<_>>(), " + ")
}

pub(super) static SPEC: Spec = Spec {
    id: "rgb",
    link_version: 2,
    kind: &NumbersKind {
        arrangement: Arrangement::Rows,
        parameter: 2..=8,
        ..NumbersKind::list(100_000, &[0..=1_000_000])
    },
    judges: &[
        reading(COSTS, 2..=1000, Lines::LineAnItem, Bounds::of(&[1..=1000]).with(3..=3)),
        reading("atcoder-dp-c", 1..=100_000, Lines::LineAnItem, Bounds::of(&[1..=10_000]).with(3..=3)),
        programmers(
            "programmers-12913",
            1..=100_000,
            &[("land", Parameter::IntMatrix)],
            Bounds::of(&[1..=100]).with(4..=4),
        ),
    ],
    examples: &[
        ("opening", "4\n2 3 7\n1 8 6\n5 2 3\n7 1 9"),
        ("sample", "3\n26 40 83\n49 60 57\n13 89 99"),
        ("sample", "[[1,2,3,5],[5,6,7,8],[4,3,2,1]]"),
        ("ties", "3\n4 4 4\n4 4 4\n4 4 4"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("cost", Given::Rows), ("n", Given::Length(0)), ("m", Given::Width(0))],
    recurrence: |input| Rc::new(Rows::new(input)),
    fast_fill: Some(|input, keep| by_rows::<Word>(Rows::new(input), keep)),
    max_counted_size: 2000,
    solutions: Solutions::either_way(describe, backward),
};
