use super::Edits;
use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Term};
use crate::shape::Cell;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "zero-border",
        &[Change::Rules(|_, altered| altered.change_rule(|_, rule| rule.base = rule.base.map(|_| 0)))],
    ),
    Mistake::new("no-replace", &[Change::Rules(|input, altered| delete_or_insert(input, altered, |_, _| 1))]),
    Mistake::new(
        "longer-minus-lcs",
        &[Change::Rules(|input, altered| delete_or_insert(input, altered, growth))],
    ),
];

/// How much longer the longer prefix has become. Paying only this gives its length less the common subsequence.
fn growth(from: Cell, to: Cell) -> u32 {
    to.row.max(to.col) - from.row.max(from.col)
}

fn delete_or_insert(input: &Input, altered: &mut Altered, cost: fn(Cell, Cell) -> u32) {
    let words = Edits::new(input);
    altered.change_rule(|_, rule| rule.own = 0);
    altered.replace_terms(move |entry, visit| {
        let Cell { row, col } = entry.cell;
        if words.matches(entry.cell) {
            return false;
        }
        for from in [Cell { row: row - 1, col }, Cell { row, col: col - 1 }] {
            visit(Term::of(from.layer(0)).plus(cost(from, entry.cell)));
        }
        true
    });
}
