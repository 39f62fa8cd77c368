use crate::Problem::Edit;
use crate::contract::{assert_agrees_with, mistaken, solutions, subsets};

/// Pairs letters up in order, in every way. A pair costs 1 if it differs, and so does each letter left over.
fn fewest_edits(one: &[i32], other: &[i32]) -> usize {
    let cost = |left: &[usize], right: &[usize]| {
        let replaced = left.iter().zip(right).filter(|&(&at, &to)| one[at] != other[to]).count();
        replaced + one.len() + other.len() - 2 * left.len()
    };
    let best_with = |left: Vec<usize>| {
        subsets(other.len()).filter(|right| right.len() == left.len()).map(|right| cost(&left, &right)).min()
    };
    subsets(one.len()).filter_map(best_with).min().unwrap()
}

#[test]
fn the_answer_is_the_cheapest_pairing() {
    assert_agrees_with(Edit, |input| fewest_edits(&input.lists[0], &input.lists[1]) as i64);
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Edit, "horse\nros"), ["h→r, −r, −e"]);
    assert_eq!(solutions(Edit, "ab\nba"), ["a→b, b→a", "+b, −b", "−a, +a"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Edit, "72", "abc\nc", "zero-border"), "0");
    assert_eq!(mistaken(Edit, "72", "cat\ncut", "no-replace"), "2");
    assert_eq!(mistaken(Edit, "72", "ab\nba", "longer-minus-lcs"), "1");
}
