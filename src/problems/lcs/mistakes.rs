use super::{Lcs, shorter, terms_for};
use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Term};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("greedy", &[Change::Rules(take_earliest_matches)]),
    Mistake::new("substring", &[Change::Rules(start_again_on_a_mismatch)]),
    Mistake::new("letter-reused", &[Change::Rules(match_without_the_diagonal)]),
];

/// Each letter of the first word takes its earliest match after the last one. No other match counts.
fn take_earliest_matches(input: &Input, altered: &mut Altered) {
    let Lcs { down, across } = Lcs::new(input);
    let (mut used, mut matched_cols) = (0, Vec::new());
    for letter in down {
        let found = across[used..].iter().position(|&other| other == letter);
        used += found.map_or(0, |offset| offset + 1);
        matched_cols.push(found.map(|_| used as u32));
    }
    altered.replace_terms(move |entry, visit| {
        terms_for(entry.cell, matched_cols[entry.cell.row as usize - 1] == Some(entry.cell.col), visit);
        true
    });
}

fn start_again_on_a_mismatch(input: &Input, altered: &mut Altered) {
    let words = Lcs::new(input);
    altered.answer = altered.right.entries();
    altered.replace_terms(move |entry, visit| {
        if !words.matches(entry.cell) {
            visit(Term::constant(0));
        }
        !words.matches(entry.cell)
    });
}

fn match_without_the_diagonal(input: &Input, altered: &mut Altered) {
    let words = Lcs::new(input);
    altered.replace_terms(move |entry, visit| {
        if words.matches(entry.cell) {
            visit(Term { constant: 1, ..shorter(entry.cell, 1, 0) });
            visit(Term { constant: 1, ..shorter(entry.cell, 0, 1) });
        }
        words.matches(entry.cell)
    });
}
