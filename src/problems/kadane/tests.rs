use crate::Problem::Kadane;
use crate::contract::{assert_agrees_with, mistaken, solutions};
use crate::kinds::numbers::items;

#[test]
fn the_answer_is_the_best_of_all_runs() {
    assert_agrees_with(Kadane, |input| {
        let runs = (1..=items(input).len()).flat_map(|length| items(input).windows(length));
        runs.map(|run| run.iter().sum::<i32>()).max().unwrap().into()
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Kadane, "[-2,4,-1,2,-9,5]"), ["4 − 1 + 2", "5"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Kadane, "53", "[4,-1,3]", "greedy"), "4");
    assert_eq!(mistaken(Kadane, "53", "[-4,-2]", "empty-run"), "0");
    assert_eq!(mistaken(Kadane, "53", "[4,-9,3]", "last-cell"), "3");
}
