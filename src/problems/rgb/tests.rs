use crate::Problem::Rgb;
use crate::contract::{assert_agrees_with, mistaken, solutions};
use crate::kinds::numbers::{items, parameter};

/// The total of every way through these rows that does not begin in column `barred`.
fn totals(rows: &[&[i32]], barred: Option<usize>) -> Vec<i32> {
    let [row, rest @ ..] = rows else { return vec![0] };
    let allowed = (0..row.len()).filter(|&col| Some(col) != barred);
    allowed.flat_map(|col| totals(rest, Some(col)).into_iter().map(move |total| total + row[col])).collect()
}

#[test]
fn the_answer_is_the_best_of_all_ways() {
    assert_agrees_with(Rgb, |input| {
        let all =
            totals(&items(input).chunks(parameter(input) as usize).collect::<Vec<_>>(), None).into_iter();
        if input.is_for(&["boj-1149"]) { all.min() } else { all.max() }.unwrap().into()
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Rgb, "3\n26 40 83\n49 60 57\n13 89 99"), ["26 + 57 + 13"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Rgb, "1149", "2\n1 2 9\n1 7 8", "greedy"), "8");
    assert_eq!(mistaken(Rgb, "1149", "3\n9 9 1\n1 2 9\n1 7 8", "greedy-each-start"), "9");
    assert_eq!(mistaken(Rgb, "1149", "2\n1 2 9\n1 7 8", "row-best"), "2");
}
