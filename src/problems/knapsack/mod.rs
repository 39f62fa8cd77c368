//! The most value that fits a bag, taking each item at most once. Entry (i, x) is the answer for the first i items and
//! room for a weight of x.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::numbers::judges::{out_of_bounds, reading};
use crate::kinds::numbers::{Arrangement, NumbersKind, items, parameter};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Judge, LimitBreach, Lines, Solutions, Spec};
use crate::recurrence::{OneRow, Recurrence, Rule, Term};
use crate::shape::{Axis, Cell, Shape, Size, State};

const FITS: &str = "fits";
const TOO_HEAVY: &str = "tooHeavy";

#[derive(Clone, Copy)]
struct Item {
    weight: u32,
    value: i32,
}

impl Item {
    /// Its spaces do not break, which on a ruler keeps it on one line.
    fn label(self) -> String {
        format!("{}\u{a0}kg,\u{a0}${}", self.weight, self.value)
    }
}

struct Knapsack {
    items: Vec<Item>,
    room: u32,
}

impl Knapsack {
    fn new(input: &Input) -> Knapsack {
        let items =
            items(input).chunks(2).map(|pair| Item { weight: pair[0] as u32, value: pair[1] }).collect();
        Knapsack { items, room: parameter(input) as u32 }
    }

    #[inline(always)]
    fn item(&self, row: u32) -> Item {
        self.items[row as usize - 1]
    }

    /// The row's item on top of the best that `source_row` has for the room that it leaves, if it fits.
    #[inline(always)]
    fn take(&self, Cell { row, col }: Cell, source_row: u32) -> Option<Term> {
        let Item { weight, value } = self.item(row);
        if weight <= col { Some(Term::at(source_row, col - weight).plus(value)) } else { None }
    }
}

#[inline(always)]
fn leave(Cell { row, col }: Cell) -> Term {
    Term::at(row - 1, col)
}

impl Recurrence for Knapsack {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::rectangle(Size { rows: self.items.len() as u32 + 1, cols: self.room + 1 })
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Max
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell.row == 0 {
            return Rule::base(0);
        }
        Rule { case: if self.item(cell.row).weight <= cell.col { FITS } else { TOO_HEAVY }, ..Rule::PLAIN }
    }

    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        visit(leave(cell));
        if let Some(take) = self.take(cell, cell.row - 1) {
            visit(take);
        }
    }

    fn one_row(&self) -> Option<OneRow> {
        Some(OneRow::LEFTWARD)
    }

    fn axes(&self) -> [Axis; 2] {
        let items = self.items.clone();
        let label = move |row: u32| if row == 0 { String::new() } else { items[row as usize - 1].label() };
        [Axis::QUANTITY.labelled(label), Axis::QUANTITY]
    }
}

/// The items that are taken.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let knapsack = Knapsack::new(input);
    let is_taken =
        |choice: &&Choice| choice.source().is_some_and(|source| source.col < choice.entry.cell.col);
    let label = |choice: &Choice| format!("({})", knapsack.item(choice.entry.cell.row).label());
    choices.iter().rev().filter(is_taken).map(label).collect::<Vec<_>>().join(" + ")
}

fn atcoder_limits(input: &Input) -> Option<LimitBreach> {
    let do_all_fit = items(input).iter().step_by(2).all(|&weight| weight <= parameter(input));
    out_of_bounds(input).or(LimitBreach::unless(do_all_fit, "eachFits"))
}

const ATCODER: &str = "atcoder-dp-d";

pub(super) static SPEC: Spec = Spec {
    id: "knapsack",
    link_version: 2,
    kind: &NumbersKind {
        arrangement: Arrangement::PairsWithTotal,
        parameter: 0..=100_000,
        first_label: 1,
        ..NumbersKind::list(1000, &[1..=1_000_000, 0..=1_000_000_000])
    },
    judges: &[
        reading(
            "boj-12865",
            1..=100,
            Lines::LineAnItem,
            Bounds::of(&[1..=100_000, 0..=1000]).with(1..=100_000),
        ),
        Judge {
            limits: atcoder_limits,
            ..reading(
                ATCODER,
                1..=100,
                Lines::LineAnItem,
                Bounds::of(&[1..=100_000, 1..=1_000_000_000]).with(1..=100_000),
            )
        },
        reading("cses-1158", 1..=1000, Lines::TwoLists, Bounds::of(&[1..=1000, 1..=1000]).with(1..=100_000)),
    ],
    examples: &[
        ("opening", "6 7\n4 9\n3 3\n1 2\n2 6\n2 5\n3 4"),
        ("sample", "4 7\n6 13\n4 8\n3 6\n5 12"),
        ("small", "3 7\n2 3\n3 4\n4 6"),
        ("ties", "4 4\n1 2\n3 6\n2 4\n2 4"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[
        ("w", Given::OfPairs(0)),
        ("v", Given::OfPairs(1)),
        ("n", Given::Length(0)),
        ("room", Given::Parameter),
    ],
    recurrence: |input| Rc::new(Knapsack::new(input)),
    fast_fill: Some(|input, keep| by_rows::<Word>(Knapsack::new(input), keep)),
    max_counted_size: 1000,
    solutions: Solutions::described_by(describe),
};
