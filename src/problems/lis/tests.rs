use crate::Problem::Lis;
use crate::contract::{assert_agrees_with, mistaken, solutions, subsets};
use crate::kinds::numbers::items;

#[test]
fn the_answer_is_the_longest_of_all_rising_subsequences() {
    assert_agrees_with(Lis, |input| {
        let rises =
            |picked: &Vec<usize>| picked.windows(2).all(|two| items(input)[two[0]] < items(input)[two[1]]);
        subsets(items(input).len()).filter(rises).map(|picked| picked.len() as i64).max().unwrap()
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Lis, "[1,4,2,5]"), ["1 < 4 < 5", "1 < 2 < 5"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Lis, "300", "[1,9,2,3]", "greedy"), "2");
    assert_eq!(mistaken(Lis, "300", "[2,2,2]", "non-strict"), "3");
    assert_eq!(mistaken(Lis, "300", "[2,3,1]", "last-cell"), "1");
}
