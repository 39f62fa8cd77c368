use crate::Problem::Steps;
use crate::contract::{assert_agrees_with, mistaken, solutions, subsets};
use crate::kinds::numbers::parameter;

#[test]
fn the_answer_counts_the_sets_of_stairs_with_no_long_gap() {
    assert_agrees_with(Steps, |input| {
        let top = parameter(input) as usize;
        let longest = if input.is_for(&["boj-9095"]) {
            3
        } else if input.is_for(&["cses-1633"]) {
            6
        } else {
            2
        };
        let can_be_climbed = |stairs: &Vec<usize>| {
            stairs.first() == Some(&0)
                && [&stairs[..], &[top]].concat().windows(2).all(|pair| pair[1] - pair[0] <= longest)
        };
        subsets(top).filter(can_be_climbed).count() as i64
    });
}

#[test]
fn a_million_stairs_keep_their_remainder() {
    let input = crate::read(Steps, "1000").unwrap().board.for_judge("boj-1904").unwrap();
    let million = crate::kinds::numbers::with_numbers(&input, Vec::new(), 1_000_000).unwrap();
    let (_, expected) = (1..1_000_000).fold((1, 1), |(before, last), _| (last, (before + last) % 15_746));
    assert_eq!(million.answer(), expected.to_string());
    assert!(million.clone().for_judge("leetcode-70").is_err() && million.with_modulus(false).is_err());
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Steps, "3"), ["1 + 1 + 1", "2 + 1", "1 + 2"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Steps, "70", "6", "off-by-one"), "8");
    assert_eq!(mistaken(Steps, "9095", "6", "order-ignored"), "7");
    assert_eq!(mistaken(Steps, "11726", "21", "no-modulus"), "17711");
    assert_eq!(mistaken(Steps, "11726", "46", "late-modulus-32"), "-6249");
}
