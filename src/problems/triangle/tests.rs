use crate::Problem::Triangle;
use crate::contract::{assert_agrees_with, mistaken, solutions, subsets};
use crate::kinds::numbers::items;

#[test]
fn the_answer_is_the_best_of_all_ways_down() {
    assert_agrees_with(Triangle, |input| {
        let rows = input.rows() as usize;
        let total = |rights: Vec<usize>| {
            let col = |row: usize| rights.iter().filter(|&&turn| turn < row).count();
            (0..rows).map(|row| i64::from(items(input)[row * (row + 1) / 2 + col(row)])).sum::<i64>()
        };
        let all = subsets(rows - 1).map(total);
        if input.is_for(&["leetcode-120"]) { all.min() } else { all.max() }.unwrap()
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Triangle, "[[1],[2,3],[5,1,4]]"), ["1 → 2 → 5", "1 → 3 → 4"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Triangle, "1932", "[[1],[2,3],[9,1,4]]", "greedy"), "8");
    assert_eq!(mistaken(Triangle, "1932", "[[1],[2,3],[9,1,4]]", "row-best"), "13");
    assert_eq!(mistaken(Triangle, "120", "[[5],[2,3]]", "zero-border"), "2");
}
