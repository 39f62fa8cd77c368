//! The fewest coins that make an amount, with any number of each. Entry x is the answer for the amount x.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Finish, Word};
use crate::kinds::numbers::judges::{leetcode, out_of_bounds_or_repeated, reading};
use crate::kinds::numbers::{Arrangement, NumbersKind, items, joined, parameter};
use crate::methods::by_rows::by_rows;
use crate::model::{Bounds, Choice, Given, Input, Judge, Lines, Parameter, Solutions, Spec};
use crate::recurrence::{AnswerRule, Recurrence, Rule, Term};
use crate::shape::{Axis, Shape, State};

const MAX_COINS_IN_TITLE: usize = 8;

struct MinCoins {
    /// In the input's order, each once.
    coins: Vec<u32>,
    amount: u32,
}

impl MinCoins {
    fn new(input: &Input) -> MinCoins {
        let mut coins = Vec::new();
        for &coin in items(input) {
            if !coins.contains(&(coin as u32)) {
                coins.push(coin as u32);
            }
        }
        MinCoins { coins, amount: parameter(input) as u32 }
    }
}

impl Recurrence for MinCoins {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::line(self.amount + 1)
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
        for &coin in &self.coins {
            if coin <= cell.col {
                visit(Term::at(0, cell.col - coin));
            }
        }
    }

    fn answer_rule(&self) -> AnswerRule {
        AnswerRule { combine: Combine::Min, finish: Finish::IfUnreachable(-1) }
    }

    fn axes(&self) -> [Axis; 2] {
        let shown: Vec<i32> = self.coins.iter().take(MAX_COINS_IN_TITLE).map(|&coin| coin as i32).collect();
        let rest = if shown.len() < self.coins.len() { ", …" } else { "" };
        [Axis::titled(format!("coins = {}{rest}", joined(&shown, ", "))), Axis::QUANTITY]
    }

    fn work(&self) -> usize {
        self.coins.len() * (self.amount as usize + 1)
    }
}

/// The coins, in the order in which they are paid.
fn describe(_: &Input, choices: &[Choice]) -> String {
    let coin = |choice: &Choice| Some((choice.entry.cell.col - choice.source()?.col) as i32);
    joined(&choices.iter().rev().filter_map(coin).collect::<Vec<_>>(), " + ")
}

pub(super) static SPEC: Spec = Spec {
    id: "mincoins",
    link_version: 2,
    kind: &NumbersKind {
        arrangement: Arrangement::ListWithTotal,
        parameter: 0..=1_000_000,
        ..NumbersKind::list(300, &[1..=i32::MAX])
    },
    judges: &[
        leetcode(
            "leetcode-322",
            1..=12,
            ("coinChange", &[("coins", Parameter::IntList), ("amount", Parameter::Int)]),
            Bounds::of(&[1..=i32::MAX]).with(0..=10_000),
        ),
        reading("boj-2294", 1..=100, Lines::LineAnItem, Bounds::of(&[1..=100_000]).with(1..=10_000)),
        Judge {
            limits: out_of_bounds_or_repeated,
            ..reading("cses-1634", 1..=100, Lines::OneLine, Bounds::of(&[1..=1_000_000]).with(1..=1_000_000))
        },
    ],
    examples: &[
        ("opening", "coins = [1,4,5], amount = 8"),
        ("sample", "coins = [1,2,5], amount = 11"),
        ("sample", "3 15\n1\n5\n12"),
        ("stuck", "coins = [3,5], amount = 9"),
        ("impossible", "coins = [2,4], amount = 7"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("coins", Given::Items), ("n", Given::Length(0)), ("amount", Given::Parameter)],
    recurrence: |input| Rc::new(MinCoins::new(input)),
    fast_fill: Some(|input, keep| by_rows::<Word>(MinCoins::new(input), keep)),
    max_counted_size: 100,
    solutions: Solutions::described_by(describe),
};
