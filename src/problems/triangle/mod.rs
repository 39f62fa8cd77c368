//! The best total on a way down a triangle, from each number to one of the two below it. Entry (r, c) is the best that
//! ends on number c of row r.

mod backward;
mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::numbers::judges::{leetcode, programmers, reading};
use crate::kinds::numbers::{Arrangement, NumbersKind, items, joined};
use crate::methods::in_order::in_order;
use crate::model::{Bounds, Choice, Given, Input, Lines, Parameter, Solutions, Spec};
use crate::recurrence::{OneRow, Recurrence, Rule, Term, order};
use crate::shape::{Axis, Cell, Outline, Shape, State};

/// The one judge whose numbers are costs.
const COSTS: &str = "leetcode-120";

/// Known when it is compiled, the choice between a min and a max costs the fill nothing.
struct Triangle<const TAKES_LEAST: bool> {
    numbers: Vec<i32>,
    rows: u32,
}

#[inline(always)]
fn index(Cell { row, col }: Cell) -> usize {
    (row * (row + 1) / 2 + col) as usize
}

impl<const TAKES_LEAST: bool> Triangle<TAKES_LEAST> {
    fn new(input: &Input) -> Self {
        Triangle { numbers: items(input).to_vec(), rows: input.extent() }
    }

    #[inline(always)]
    fn own(&self, cell: Cell) -> i32 {
        self.numbers[index(cell)]
    }
}

impl<const TAKES_LEAST: bool> Recurrence for Triangle<TAKES_LEAST> {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::triangle(self.rows, Outline::Pyramid)
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        if TAKES_LEAST { Combine::Min } else { Combine::Max }
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        Rule { base: (cell.row == 0).then_some(0), ..Rule::adding(self.own(cell)) }
    }

    #[inline(always)]
    fn terms(&self, State { cell: Cell { row, col }, .. }: State, visit: &mut dyn FnMut(Term)) {
        if col > 0 {
            visit(Term::at(row - 1, col - 1));
        }
        if col < row {
            visit(Term::at(row - 1, col));
        }
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        (0..self.rows).for_each(|col| visit(State::at(self.rows - 1, col)));
    }

    #[inline(always)]
    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        order::down_a_pyramid(self.rows, visit);
    }

    fn one_row(&self) -> Option<OneRow> {
        Some(OneRow::LEFTWARD)
    }

    fn axes(&self) -> [Axis; 2] {
        [Axis::FROM_ZERO, Axis::FROM_ZERO]
    }

    fn work(&self) -> usize {
        self.numbers.len()
    }

    fn cell_input(&self, cell: Cell) -> Option<i64> {
        (cell.col <= cell.row).then(|| self.own(cell).into())
    }
}

/// The numbers on the way down.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let number = |choice: &Choice| items(input)[index(choice.entry.cell)];
    joined(&choices.iter().rev().map(number).collect::<Vec<_>>(), " → ")
}

const SCORES: Bounds = Bounds::of(&[0..=9999]);

pub(super) static SPEC: Spec = Spec {
    id: "triangle",
    link_version: 2,
    kind: &NumbersKind {
        arrangement: Arrangement::Triangle,
        ..NumbersKind::list(1000, &[-1_000_000..=1_000_000])
    },
    judges: &[
        programmers("programmers-43105", 1..=500, &[("triangle", Parameter::IntMatrix)], SCORES),
        reading("boj-1932", 1..=500, Lines::LineAnItem, SCORES),
        leetcode(
            COSTS,
            1..=200,
            ("minimumTotal", &[("triangle", Parameter::IntLists)]),
            Bounds::of(&[-10_000..=10_000]),
        ),
    ],
    examples: &[
        ("opening", "[[4],[6,5],[2,1,8],[3,7,2,4],[5,1,6,9,2]]"),
        ("sample", "5\n7\n3 8\n8 1 0\n2 7 4 4\n4 5 2 6 5"),
        ("sample", "Input: triangle = [[2],[3,4],[6,5,7],[4,1,8,3]]"),
        ("ties", "[[1],[1,1],[1,1,1],[1,1,1,1]]"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("triangle", Given::Rows), ("n", Given::Length(0))],
    recurrence: |input| match input.is_for(&[COSTS]) {
        true => Rc::new(Triangle::<true>::new(input)),
        false => Rc::new(Triangle::<false>::new(input)),
    },
    fast_fill: Some(|input, _| match input.is_for(&[COSTS]) {
        true => in_order::<Word>(Triangle::<true>::new(input)),
        false => in_order::<Word>(Triangle::<false>::new(input)),
    }),
    max_counted_size: 500,
    solutions: Solutions::either_way(describe, backward::upward),
};
