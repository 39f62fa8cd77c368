use crate::Problem::MinCoins;
use crate::contract::{assert_agrees_with, mistaken, solutions};
use crate::kinds::numbers::{items, parameter};

#[test]
fn the_answer_is_the_first_handful_that_can_make_the_amount() {
    assert_agrees_with(MinCoins, |input| {
        let (amount, mut sums) = (i64::from(parameter(input)), std::collections::BTreeSet::from([0]));
        for count in 0..=amount {
            if sums.contains(&amount) {
                return count;
            }
            let more =
                sums.iter().flat_map(|sum| items(input).iter().map(move |&coin| sum + i64::from(coin)));
            sums = more.filter(|&sum| sum <= amount).collect();
        }
        -1
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(MinCoins, "coins = [1,4,5], amount = 8"), ["4 + 4"]);
    assert_eq!(solutions(MinCoins, "coins = [2], amount = 3"), [""; 0]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(MinCoins, "322", "[1,4,5], 8", "greedy"), "4");
    assert_eq!(mistaken(MinCoins, "322", "[1,4,5], 8", "coin-once"), "-1");
    assert_eq!(mistaken(MinCoins, "322", "[2], 3", "impossible-zero"), "0");
}
