use crate::Problem::Palindrome;
use crate::contract::{assert_agrees_with, mistaken, solutions, subsets};

#[test]
fn the_answer_is_the_longest_of_all_palindromic_subsequences() {
    assert_agrees_with(Palindrome, |input| {
        let letters = |picked: Vec<usize>| picked.iter().map(|&at| input.lists[0][at]).collect::<Vec<_>>();
        let palindromes =
            subsets(input.lists[0].len()).map(letters).filter(|word| word.iter().eq(word.iter().rev()));
        palindromes.map(|word| word.len() as i64).max().unwrap()
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Palindrome, "abca"), ["aca", "aba"]);
    assert_eq!(solutions(Palindrome, "abba"), ["abba"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Palindrome, "516", "abca", "substring"), "1");
    assert_eq!(mistaken(Palindrome, "516", "aba", "diagonal-zero"), "2");
}
