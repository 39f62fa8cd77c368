use crate::Problem::CoinWays;
use crate::contract::{assert_agrees_with, mistaken, solutions};
use crate::kinds::numbers::{items, parameter};

/// Tries each number of the first coin.
fn ways(coins: &[i32], amount: i32) -> i64 {
    let [coin, rest @ ..] = coins else { return (amount == 0).into() };
    (0..=amount / coin).map(|count| ways(rest, amount - count * coin)).sum()
}

#[test]
fn the_answer_counts_the_handfuls() {
    assert_agrees_with(CoinWays, |input| ways(items(input), parameter(input)));
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(CoinWays, "amount = 4, coins = [1,2]"), ["1 + 1 + 1 + 1", "1 + 1 + 2", "2 + 2"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(CoinWays, "518", "4, [1,2]", "order-counted"), "5");
    assert_eq!(mistaken(CoinWays, "518", "3, [1,2]", "coin-once"), "1");
}
