use crate::Problem::Knapsack;
use crate::contract::{assert_agrees_with, mistaken, solutions, subsets};
use crate::kinds::numbers::{items, parameter};

#[test]
fn the_answer_is_the_best_set_that_fits() {
    assert_agrees_with(Knapsack, |input| {
        let total = |picked: &[usize], part| {
            picked.iter().map(|&at| i64::from(items(input)[2 * at + part])).sum::<i64>()
        };
        let fitting =
            subsets(items(input).len() / 2).filter(|picked| total(picked, 0) <= parameter(input).into());
        fitting.map(|picked| total(&picked, 1)).max().unwrap()
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Knapsack, "3 5\n2 3\n3 4\n4 6"), ["(2\u{a0}kg,\u{a0}$3) + (3\u{a0}kg,\u{a0}$4)"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Knapsack, "12865", "3 4\n3 7\n2 4\n2 4", "greedy"), "7");
    assert_eq!(mistaken(Knapsack, "12865", "1 6\n2 5", "item-reused"), "15");
    assert_eq!(
        mistaken(Knapsack, "dp-d", "3 3\n1 1000000000\n1 1000000000\n1 1000000000", "overflow-32"),
        "2000000000"
    );
}
