use super::MinCoins;
use crate::arithmetic::Finish;
use crate::kinds::numbers::items;
use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Term};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("greedy", &[Change::Rules(take_the_largest_coin)]),
    Mistake::new("coin-once", &[Change::Rules(sweep_downward)]),
    Mistake::new("impossible-zero", &[Change::Rules(|_, altered| altered.finish = Finish::IfUnreachable(0))]),
];

fn take_the_largest_coin(input: &Input, altered: &mut Altered) {
    let MinCoins { coins, .. } = MinCoins::new(input);
    altered.replace_terms(move |entry, visit| {
        let amount = entry.cell.col;
        if let Some(coin) = coins.iter().filter(|&&coin| coin <= amount).max() {
            visit(Term::at(0, amount - coin));
        }
        true
    });
}

/// What such a program reads is overwritten later, so each entry gets only the number that it was worked out from.
fn sweep_downward(input: &Input, altered: &mut Altered) {
    let mut fewest = vec![None; input.cols() as usize];
    fewest[0] = Some(0_i64);
    for &coin in items(input) {
        for amount in (coin as usize..fewest.len()).rev() {
            let with_coin = fewest[amount - coin as usize].map(|count| count + 1);
            fewest[amount] = with_coin.into_iter().chain(fewest[amount]).min();
        }
    }
    altered.replace_terms(move |entry, visit| {
        if let Some(count) = fewest[entry.cell.col as usize] {
            visit(Term::constant(count - 1));
        }
        true
    });
}
