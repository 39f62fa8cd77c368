//! Count the ways to make an amount from coins, with any number of each and no regard to order. Entry (i, x) counts
//! those for the amount x that use only the first i coins.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Exact, MODULUS, Modular};
use crate::kinds::numbers::judges::{leetcode, out_of_bounds_or_repeated, reading};
use crate::kinds::numbers::{Arrangement, NumbersKind, items, joined, labelled, parameter};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Judge, Lines, Parameter, Solutions, Spec};
use crate::recurrence::{OneRow, Recurrence, Rule, Term};
use crate::shape::{Axis, Cell, Shape, Size, State};

const FITS: &str = "fits";
const TOO_LARGE: &str = "tooLarge";

struct CoinWays {
    coins: Vec<i32>,
    amount: u32,
    sum: Combine,
}

impl CoinWays {
    fn new(input: &Input) -> CoinWays {
        CoinWays { coins: items(input).to_vec(), amount: parameter(input) as u32, sum: input.sum() }
    }

    /// What is left of the cell's amount after its row's coin, if that fits.
    #[inline(always)]
    fn rest(&self, Cell { row, col }: Cell) -> Option<u32> {
        col.checked_sub(self.coins[row as usize - 1] as u32)
    }
}

impl Recurrence for CoinWays {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::rectangle(Size { rows: self.coins.len() as u32 + 1, cols: self.amount + 1 })
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        self.sum
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell.row == 0 {
            return Rule::base((cell.col == 0).into());
        }
        Rule { case: if self.rest(cell).is_some() { FITS } else { TOO_LARGE }, ..Rule::PLAIN }
    }

    /// Without this coin, or with at least one of it.
    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        visit(Term::at(cell.row - 1, cell.col));
        if let Some(rest) = self.rest(cell) {
            visit(Term::at(cell.row, rest));
        }
    }

    fn one_row(&self) -> Option<OneRow> {
        Some(OneRow::RIGHTWARD)
    }

    fn axes(&self) -> [Axis; 2] {
        [labelled(Axis::QUANTITY, &self.coins, 1), Axis::QUANTITY]
    }
}

/// The coins of one way.
fn describe(_: &Input, choices: &[Choice]) -> String {
    let coin = |choice: &Choice| {
        Some((choice.entry.cell.col - choice.source()?.col) as i32).filter(|&coin| coin > 0)
    };
    joined(&choices.iter().rev().filter_map(coin).collect::<Vec<_>>(), " + ")
}

const CSES: &str = "cses-1636";
const MAX_ANSWER: Option<u64> = Some(i32::MAX as u64);

pub(super) static SPEC: Spec = Spec {
    id: "coinways",
    link_version: 2,
    kind: &NumbersKind {
        arrangement: Arrangement::ListWithTotal,
        parameter: 0..=1_000_000,
        first_label: 1,
        ..NumbersKind::list(300, &[1..=i32::MAX])
    },
    judges: &[
        Judge {
            limits: out_of_bounds_or_repeated,
            max_answer: MAX_ANSWER,
            ..leetcode(
                "leetcode-518",
                1..=300,
                ("change", &[("amount", Parameter::Int), ("coins", Parameter::IntList)]),
                Bounds::of(&[1..=5000]).with(0..=5000),
            )
        },
        Judge {
            max_answer: MAX_ANSWER,
            ..reading("boj-2293", 1..=100, Lines::LineAnItem, Bounds::of(&[1..=100_000]).with(1..=10_000))
        },
        Judge {
            limits: out_of_bounds_or_repeated,
            modulus: Some(MODULUS),
            ..reading(CSES, 1..=100, Lines::OneLine, Bounds::of(&[1..=1_000_000]).with(1..=1_000_000))
        },
    ],
    examples: &[
        ("opening", "amount = 8, coins = [1,2,3]"),
        ("sample", "amount = 5, coins = [1,2,5]"),
        ("sample", "3 10\n1\n2\n5"),
        ("order", "amount = 3, coins = [1,2]"),
        ("impossible", "amount = 7, coins = [2,4]"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("coins", Given::Items), ("n", Given::Length(0)), ("amount", Given::Parameter)],
    recurrence: |input| Rc::new(CoinWays::new(input)),
    fast_fill: Some(|input, keep| match input.modulus {
        true => by_rows::<Modular>(CoinWays::new(input), keep),
        false => by_rows::<Exact>(CoinWays::new(input), keep),
    }),
    max_counted_size: 300,
    solutions: Solutions::described_by(describe),
};
