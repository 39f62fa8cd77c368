use super::{Palindromes, terms_for};
use crate::model::{Change, Input, Mistake};
use crate::recurrence::Altered;
use crate::shape::Cell;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("substring", &[Change::Rules(match_only_around_a_palindrome)]),
    Mistake::new(
        "diagonal-zero",
        &[Change::Rules(|_, altered| altered.change_rule(|_, rule| rule.base = rule.base.map(|_| 0)))],
    ),
];

fn match_only_around_a_palindrome(input: &Input, altered: &mut Altered) {
    let (word, size) = (Palindromes::new(input), input.size);
    let mut is_palindrome = vec![false; size.area()];
    altered.right.each_entry(&mut |entry| {
        let Cell { row, col } = entry.cell;
        let is_inside_one = col - row < 2 || is_palindrome[size.index(Cell { row: row + 1, col: col - 1 })];
        is_palindrome[size.index(entry.cell)] = is_inside_one && word.ends_match(entry.cell);
    });
    altered.replace_terms(move |entry, visit| {
        terms_for(entry.cell, is_palindrome[size.index(entry.cell)], visit);
        true
    });
}
