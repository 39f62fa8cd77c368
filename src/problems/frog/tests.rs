use crate::Problem::Frog;
use crate::contract::{assert_agrees_with, mistaken, solutions, subsets};
use crate::kinds::numbers::{items, parameter};

#[test]
fn the_answer_is_the_cheapest_set_of_stones_within_reach() {
    assert_agrees_with(Frog, |input| {
        let (stones, reach) = (items(input), parameter(input) as usize);
        let pays_tolls = input.is_for(&["leetcode-746"]);
        let slack = usize::from(pays_tolls);
        let is_way = |way: &Vec<usize>| match (way.first(), way.last()) {
            (Some(&first), Some(&last)) => {
                first <= slack
                    && last + slack + 1 >= stones.len()
                    && way.windows(2).all(|two| two[1] - two[0] <= reach)
            }
            _ => pays_tolls && stones.len() == 1,
        };
        let cost = |way: Vec<usize>| match pays_tolls {
            true => way.iter().map(|&at| stones[at]).sum::<i32>(),
            false => way.windows(2).map(|two| (stones[two[0]] - stones[two[1]]).abs()).sum(),
        };
        subsets(stones.len()).filter(is_way).map(cost).min().unwrap().into()
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Frog, "4\n10 30 40 20"), ["10 → 30 → 20"]);
    assert_eq!(solutions(Frog, "cost = [10,15,20]"), ["15"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Frog, "dp-a", "5 4 7 8 9", "greedy"), "6");
    assert_eq!(mistaken(Frog, "dp-b", "4 3\n1 9 9 1", "short-reach"), "16");
    assert_eq!(mistaken(Frog, "746", "5 1 9", "first-forced"), "6");
    assert_eq!(mistaken(Frog, "746", "5 1 9", "last-forced"), "10");
}
