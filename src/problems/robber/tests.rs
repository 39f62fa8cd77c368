use crate::Problem::Robber;
use crate::contract::{assert_agrees_with, mistaken, solutions, subsets};
use crate::kinds::numbers::items;

#[test]
fn the_answer_is_the_richest_set_with_no_neighbours() {
    assert_agrees_with(Robber, |input| {
        let money = items(input);
        let ends_meet = !input.is_for(&["leetcode-198"]) && money.len() > 1;
        let is_safe = |picked: &Vec<usize>| {
            picked.windows(2).all(|two| two[1] - two[0] > 1)
                && !(ends_meet && picked.contains(&0) && picked.contains(&(money.len() - 1)))
        };
        let total = |picked: Vec<usize>| picked.iter().map(|&at| i64::from(money[at])).sum();
        subsets(money.len()).filter(is_safe).map(total).max().unwrap()
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Robber, "[2,7,9,3,1]"), ["2 + 9 + 1"]);
    assert_eq!(solutions(Robber, "[1,3,2]"), ["3", "1 + 2"]);
}

#[test]
fn a_ring_lists_a_plan_without_its_end_houses_once() {
    assert_eq!(solutions(Robber, "money = [1,9,1]"), ["9"]);
    assert_eq!(solutions(Robber, "money = [4,4,4]"), ["4", "4", "4"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Robber, "198", "[4,5,4]", "greedy"), "5");
    assert_eq!(mistaken(Robber, "213", "[9,1,1,8,7]", "greedy"), "17");
    assert_eq!(mistaken(Robber, "198", "[8,1,2,9]", "alternate"), "10");
    assert_eq!(mistaken(Robber, "213", "[4,5,4]", "ring-ignored"), "8");
}
