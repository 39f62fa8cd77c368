//! The length of the longest subsequence that reads the same in both directions. Entry (i, j) is the answer for the
//! letters from i to j, counted from 0.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::words::{Words, named, quoted, small_letters_only, text_of};
use crate::methods::in_order::in_order;
use crate::model::{Call, Choice, Given, Input, Judge, Parameter, Solutions, Spec};
use crate::recurrence::{OneRow, Recurrence, Rule, Term, order};
use crate::shape::{Axis, Cell, Outline, Shape, State};

const MATCH: &str = "match";
const MISMATCH: &str = "mismatch";

struct Palindromes {
    word: Vec<i32>,
}

impl Palindromes {
    fn new(input: &Input) -> Palindromes {
        Palindromes { word: input.lists[0].clone() }
    }

    #[inline(always)]
    fn ends_match(&self, Cell { row, col }: Cell) -> bool {
        self.word[row as usize] == self.word[col as usize]
    }
}

#[inline(always)]
fn terms_for(Cell { row, col }: Cell, ends_match: bool, visit: &mut dyn FnMut(Term)) {
    if !ends_match {
        visit(Term::at(row + 1, col));
        visit(Term::at(row, col - 1));
    } else if col - row == 1 {
        visit(Term::constant(2));
    } else {
        visit(Term::at(row + 1, col - 1).plus(2));
    }
}

impl Recurrence for Palindromes {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::triangle(self.word.len() as u32, Outline::Spans)
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Max
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell.row == cell.col {
            return Rule::base(1);
        }
        Rule { case: if self.ends_match(cell) { MATCH } else { MISMATCH }, ..Rule::PLAIN }
    }

    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        terms_for(cell, self.ends_match(cell), visit);
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        visit(State::at(0, self.word.len() as u32 - 1));
    }

    #[inline(always)]
    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        order::by_length(self.word.len() as u32, visit);
    }

    fn one_row(&self) -> Option<OneRow> {
        Some(OneRow { goes_up: true, ..OneRow::WITH_DIAGONAL })
    }

    fn axes(&self) -> [Axis; 2] {
        let word = self.word.clone();
        let axis = Axis::FROM_ZERO.labelled(move |at| text_of(&word[at as usize..=at as usize]));
        [axis.clone(), axis]
    }

    fn work(&self) -> usize {
        self.shape().entry_count()
    }
}

/// The palindrome. The choices run from its ends to its middle.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let letter = |choice: &Choice| input.lists[0][choice.entry.cell.row as usize];
    let first_half = choices.iter().filter(|choice| choice.case != MISMATCH).map(letter);
    let second_half = choices.iter().rev().filter(|choice| choice.case == MATCH).map(letter);
    text_of(&first_half.chain(second_half).collect::<Vec<_>>())
}

const LEETCODE: Judge = Judge {
    limits: small_letters_only,
    call: Some(Call {
        name: "longestPalindromeSubseq",
        is_method: true,
        parameters: &[("s", Parameter::Text)],
        arguments: quoted,
    }),
    ..Judge::new("leetcode-516", 1..=1000, named)
};

pub(super) static SPEC: Spec = Spec {
    id: "palindrome",
    link_version: 2,
    kind: &Words { count: 1, max_length: 2000 },
    judges: &[LEETCODE],
    examples: &[
        ("opening", "splashy"),
        ("sample", "s = \"bbbab\""),
        ("gaps", "character"),
        ("whole", "level"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("s", Given::Word(0)), ("n", Given::Length(0))],
    recurrence: |input| Rc::new(Palindromes::new(input)),
    fast_fill: Some(|input, _| in_order::<Word>(Palindromes::new(input))),
    max_counted_size: 1000,
    solutions: Solutions::Choices { describe, backward: None, adds_nothing: |rule| rule.case == MISMATCH },
};
