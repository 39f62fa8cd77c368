//! The most money from houses of which no two are neighbours. Entry i is the answer for the houses up to i. A ring is
//! two streets, one to a row: the first leaves out the last house, and the second the first.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::numbers::judges::{leetcode, programmers};
use crate::kinds::numbers::{NumbersKind, backward, items, joined, labelled};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Parameter, Solutions, Spec};
use crate::recurrence::{Recurrence, Rule, Term};
use crate::shape::{Axis, Cell, Shape, Size, State};

const RINGS: &[&str] = &["leetcode-213", "programmers-42897"];
const LEFT_OUT: &str = "leftOut";

struct Robber {
    money: Vec<i32>,
    is_ring: bool,
}

impl Robber {
    /// A lone house is no neighbour of itself.
    fn new(input: &Input) -> Robber {
        Robber { money: items(input).to_vec(), is_ring: input.is_for(RINGS) && items(input).len() > 1 }
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        self.money.len() as u32
    }

    #[inline(always)]
    fn is_left_out(&self, Cell { row, col }: Cell) -> bool {
        self.is_ring && col == if row == 0 { self.count() - 1 } else { 0 }
    }

    #[inline(always)]
    fn skip(&self, Cell { row, col }: Cell) -> Term {
        Term::at(row, col - 1)
    }

    #[inline(always)]
    fn take(&self, Cell { row, col }: Cell) -> Term {
        let before = if col < 2 { Term::constant(0) } else { Term::at(row, col - 2) };
        before.plus(self.money[col as usize])
    }
}

impl Recurrence for Robber {
    #[inline(always)]
    fn shape(&self) -> Shape {
        if self.is_ring {
            Shape::rectangle(Size { rows: 2, cols: self.count() })
        } else {
            Shape::line(self.count())
        }
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Max
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        match (cell.col, self.is_left_out(cell)) {
            (0, true) => Rule { case: LEFT_OUT, ..Rule::base(0) },
            (0, false) => Rule::base(self.money[0].into()),
            (_, true) => Rule { case: LEFT_OUT, ..Rule::PLAIN },
            (_, false) => Rule::PLAIN,
        }
    }

    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        visit(self.skip(cell));
        if !self.is_left_out(cell) {
            visit(self.take(cell));
        }
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        (0..self.shape().size.rows).for_each(|row| visit(State::at(row, self.count() - 1)));
    }

    /// A plan with neither end house is in both rows.
    fn repeats_solutions(&self, State { cell, .. }: State, term: Term) -> bool {
        cell.row == 1 && term.first == self.skip(cell).first
    }

    fn axes(&self) -> [Axis; 2] {
        [Axis::QUANTITY, labelled(Axis::FROM_ZERO, &self.money, 0)]
    }
}

/// What the robbed houses hold.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let is_robbed = |choice: &&Choice| {
        choice.case != LEFT_OUT
            && choice.source().is_none_or(|source| source.col + 2 == choice.entry.cell.col)
    };
    let robbed = choices.iter().rev().filter(is_robbed);
    joined(&robbed.map(|choice| items(input)[choice.entry.cell.col as usize]).collect::<Vec<_>>(), " + ")
}

const ROB: (&str, &[(&str, Parameter)]) = ("rob", &[("nums", Parameter::IntList)]);

pub(super) static SPEC: Spec = Spec {
    id: "robber",
    link_version: 2,
    kind: &NumbersKind::list(1_000_000, &[0..=1_000_000]),
    judges: &[
        leetcode("leetcode-198", 1..=100, ROB, Bounds::of(&[0..=400])),
        leetcode(RINGS[0], 1..=100, ROB, Bounds::of(&[0..=1000])),
        programmers(RINGS[1], 3..=1_000_000, &[("money", Parameter::IntList)], Bounds::of(&[0..=1000])),
    ],
    examples: &[
        ("opening", "[6,9,7,1,2,8,3,5]"),
        ("sample", "[1,2,3,1]"),
        ("sample", "[2,7,9,3,1]"),
        ("gap", "[8,1,2,9]"),
        ("ties", "[4,4,4,4,4,4]"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("nums", Given::Items), ("n", Given::Length(0))],
    recurrence: |input| Rc::new(Robber::new(input)),
    fast_fill: Some(|input, keep| by_rows::<Word>(Robber::new(input), keep)),
    max_counted_size: 2000,
    solutions: Solutions::either_way(describe, backward),
};
