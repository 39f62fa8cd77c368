use crate::Problem::MakeOne;
use crate::contract::{assert_agrees_with, mistaken, solutions};
use crate::kinds::numbers::parameter;

#[test]
fn the_answer_is_the_first_round_of_a_search_that_meets_one() {
    assert_agrees_with(MakeOne, |input| {
        let (mut numbers, mut rounds) = (vec![parameter(input)], 0);
        while !numbers.contains(&1) {
            let next = |&number: &i32| {
                [2, 3]
                    .into_iter()
                    .filter(move |by| number % by == 0)
                    .map(move |by| number / by)
                    .chain([number - 1])
            };
            (numbers, rounds) = (numbers.iter().flat_map(next).collect(), rounds + 1);
        }
        rounds
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(MakeOne, "10"), ["10 → 9 → 3 → 1"]);
    assert_eq!(solutions(MakeOne, "6"), ["6 → 3 → 1", "6 → 2 → 1"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(MakeOne, "1463", "10", "greedy"), "4");
    assert_eq!(mistaken(MakeOne, "1463", "642", "else-if"), "11");
}
