//! The length of the longest common subsequence of two words. Entry (i, j) is the answer for their
//! first i and first j letters.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::kinds::words::{
    Words, capitals_only, named, on_lines, prefix_axis, quoted, small_letters_only, text_of,
};
use crate::methods::by_rows::by_rows;
use crate::model::{Call, Choice, Given, Input, Judge, Parameter, Solutions, Spec};
use crate::recurrence::{Mirrored, OneRow, Recurrence, Rule, Shared, Term};
use crate::shape::{Axis, Cell, Shape, Size, State};

const MATCH: &str = "match";
const MISMATCH: &str = "mismatch";

struct Lcs {
    down: Vec<i32>,
    across: Vec<i32>,
}

impl Lcs {
    fn new(input: &Input) -> Lcs {
        Lcs { down: input.lists[0].clone(), across: input.lists[1].clone() }
    }

    /// Whether both prefixes end in the same letter. Neither may be empty.
    #[inline(always)]
    fn matches(&self, cell: Cell) -> bool {
        self.down[cell.row as usize - 1] == self.across[cell.col as usize - 1]
    }
}

/// The entry for prefixes that are so many letters shorter.
#[inline(always)]
fn shorter(cell: Cell, rows: u32, cols: u32) -> Term {
    Term::of(Cell { row: cell.row - rows, col: cell.col - cols }.layer(0))
}

#[inline(always)]
fn terms_for(cell: Cell, is_match: bool, visit: &mut dyn FnMut(Term)) {
    if is_match {
        visit(Term { constant: 1, ..shorter(cell, 1, 1) });
    } else {
        visit(shorter(cell, 1, 0));
        visit(shorter(cell, 0, 1));
    }
}

impl Recurrence for Lcs {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::rectangle(Size { rows: self.down.len() as u32 + 1, cols: self.across.len() as u32 + 1 })
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Max
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell.row == 0 || cell.col == 0 {
            return Rule::base(0);
        }
        Rule { case: if self.matches(cell) { MATCH } else { MISMATCH }, ..Rule::PLAIN }
    }

    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        terms_for(cell, self.matches(cell), visit);
    }

    fn one_row(&self) -> Option<OneRow> {
        Some(OneRow::WITH_DIAGONAL)
    }

    fn axes(&self) -> [Axis; 2] {
        [prefix_axis(&self.down), prefix_axis(&self.across)]
    }
}

/// The table of suffixes is that of the reversed words, turned round.
fn suffixes(input: &Input) -> Shared {
    let mut words = Lcs::new(input);
    words.down.reverse();
    words.across.reverse();
    Rc::new(Mirrored(Rc::new(words)))
}

/// The matched letters. The choices run from the last letter to the first.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let matches = choices.iter().rev().filter(|choice| choice.case == MATCH);
    let letters: Vec<i32> =
        matches.map(|choice| input.lists[0][choice.entry.cell.row as usize - 1]).collect();
    text_of(&letters)
}

const BAEKJOON: Judge = Judge { limits: capitals_only, ..Judge::new("boj-9251", 1..=1000, on_lines) };

const LEETCODE: Judge = Judge {
    limits: small_letters_only,
    call: Some(Call {
        name: "longestCommonSubsequence",
        is_method: true,
        parameters: &[("text1", Parameter::Text), ("text2", Parameter::Text)],
        arguments: quoted,
    }),
    ..Judge::new("leetcode-1143", 1..=1000, named)
};

pub(super) static SPEC: Spec = Spec {
    id: "lcs",
    link_version: 2,
    kind: &Words { count: 2, max_length: 2000 },
    judges: &[BAEKJOON, LEETCODE],
    examples: &[
        ("opening", "STONE\nLONGEST"),
        ("sample", "ACAYKP\nCAPCAK"),
        ("small", "text1 = \"raincoat\", text2 = \"triangle\""),
        ("sample", "text1 = \"abcde\", text2 = \"ace\""),
        ("gaps", "PUDDLE\nJUMPED"),
        ("nothing", "RAIN\nCLOUD"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("a", Given::Word(0)), ("b", Given::Word(1)), ("n", Given::Length(0)), ("m", Given::Length(1))],
    recurrence: |input| Rc::new(Lcs::new(input)),
    fast_fill: Some(|input, keep| by_rows::<Word>(Lcs::new(input), keep)),
    max_counted_size: 1000,
    solutions: Solutions::Choices {
        describe,
        backward: Some(suffixes),
        adds_nothing: |rule| rule.case != MATCH,
    },
};
