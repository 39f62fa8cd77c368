use super::{CSES, CoinWays};
use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Term};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("order-counted", &[Change::Rules(end_with_any_coin)]),
    Mistake::new("coin-once", &[Change::Rules(read_only_the_row_above)]),
    Mistake::new("no-modulus", &[Change::NoModulus]).only_for(&[CSES]),
];

/// With the loop over the amounts outside, a program has only the last row.
fn end_with_any_coin(input: &Input, altered: &mut Altered) {
    let (CoinWays { coins, .. }, last_row) = (CoinWays::new(input), input.rows() - 1);
    altered.replace_terms(move |entry, visit| {
        let is_changed = entry.cell.row == last_row && entry.cell.col > 0;
        if is_changed {
            let rests = coins.iter().filter_map(|&coin| entry.cell.col.checked_sub(coin as u32));
            rests.for_each(|rest| visit(Term::at(last_row, rest)));
        }
        is_changed
    });
}

fn read_only_the_row_above(input: &Input, altered: &mut Altered) {
    let ways = CoinWays::new(input);
    altered.replace_terms(move |entry, visit| {
        let amounts = [Some(entry.cell.col), ways.rest(entry.cell)];
        amounts.into_iter().flatten().for_each(|amount| visit(Term::at(entry.cell.row - 1, amount)));
        true
    });
}
