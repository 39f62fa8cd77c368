use crate::Problem::Stairs;
use crate::contract::{assert_agrees_with, mistaken, solutions, subsets};
use crate::kinds::numbers::items;

#[test]
fn the_answer_is_the_best_set_of_stairs_that_keeps_the_rules() {
    assert_agrees_with(Stairs, |input| {
        let scores = items(input);
        let keeps_rules = |picked: &Vec<usize>| {
            picked.last() == Some(&(scores.len() - 1))
                && picked[0] <= 1
                && picked.windows(2).all(|two| two[1] - two[0] <= 2)
                && picked.windows(3).all(|three| three[2] - three[0] > 2)
        };
        let total = |picked: Vec<usize>| picked.iter().map(|&at| i64::from(scores[at])).sum();
        subsets(scores.len()).filter(keeps_rules).map(total).max().unwrap()
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Stairs, "6\n10\n20\n15\n25\n10\n20"), ["10 + 20 + 25 + 20"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Stairs, "2579", "1 2 3", "three-in-a-row"), "6");
    assert_eq!(mistaken(Stairs, "2579", "5 9 1", "last-skipped"), "14");
    assert_eq!(mistaken(Stairs, "2579", "3 9 5 4 1", "greedy"), "15");
}
