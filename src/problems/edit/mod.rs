//! The fewest letters to insert, delete or replace that turn one word into another. Entry (i, j) is the answer for
//! their first i and first j letters.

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
use crate::shape::{Axis, Cell, Heading, Shape, Size, State};

const MATCH: &str = "match";
const MISMATCH: &str = "mismatch";

struct Edits {
    from: Vec<i32>,
    to: Vec<i32>,
}

impl Edits {
    fn new(input: &Input) -> Edits {
        Edits { from: input.lists[0].clone(), to: input.lists[1].clone() }
    }

    #[inline(always)]
    fn matches(&self, cell: Cell) -> bool {
        self.from[cell.row as usize - 1] == self.to[cell.col as usize - 1]
    }
}

impl Recurrence for Edits {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::rectangle(Size { rows: self.from.len() as u32 + 1, cols: self.to.len() as u32 + 1 })
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Min
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell.row == 0 || cell.col == 0 {
            Rule::base((cell.row + cell.col).into())
        } else if self.matches(cell) {
            Rule { case: MATCH, ..Rule::PLAIN }
        } else {
            Rule { case: MISMATCH, ..Rule::adding(1) }
        }
    }

    /// Keep or replace; and then delete, and insert.
    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        visit(Term::at(cell.row - 1, cell.col - 1));
        if !self.matches(cell) {
            visit(Term::at(cell.row - 1, cell.col));
            visit(Term::at(cell.row, cell.col - 1));
        }
    }

    fn one_row(&self) -> Option<OneRow> {
        Some(OneRow::WITH_DIAGONAL)
    }

    fn axes(&self) -> [Axis; 2] {
        [prefix_axis(&self.from), prefix_axis(&self.to)]
    }
}

/// The table of suffixes is that of the reversed words, turned round.
fn suffixes(input: &Input) -> Shared {
    let mut words = Edits::new(input);
    words.from.reverse();
    words.to.reverse();
    Rc::new(Mirrored(Rc::new(words)))
}

/// The edits from left to right, as in `h→r, −r, +s`.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let letter = |word: usize, length: u32| text_of(&input.lists[word][length as usize - 1..length as usize]);
    let mut edits = Vec::new();
    for choice in choices.iter().rev().filter(|choice| choice.case != MATCH) {
        let Cell { row, col } = choice.entry.cell;
        let (deleted, inserted) = match choice.source().map(|source| source.heading_to(choice.entry.cell)) {
            Some(Heading::Down) => (row..row + 1, 0..0),
            Some(Heading::Right) => (0..0, col..col + 1),
            Some(Heading::Diagonal) => {
                edits.push(format!("{}→{}", letter(0, row), letter(1, col)));
                continue;
            }
            None => (1..row + 1, 1..col + 1),
        };
        edits.extend(deleted.map(|at| format!("−{}", letter(0, at))));
        edits.extend(inserted.map(|at| format!("+{}", letter(1, at))));
    }
    edits.join(", ")
}

const LEETCODE: Judge = Judge {
    limits: small_letters_only,
    call: Some(Call {
        name: "minDistance",
        is_method: true,
        parameters: &[("word1", Parameter::Text), ("word2", Parameter::Text)],
        arguments: quoted,
    }),
    ..Judge::new("leetcode-72", 0..=500, named)
};

pub(super) static SPEC: Spec = Spec {
    id: "edit",
    link_version: 2,
    kind: &Words { count: 2, max_length: 5000 },
    judges: &[
        LEETCODE,
        Judge { limits: capitals_only, ..Judge::new("cses-1639", 1..=5000, on_lines) },
        Judge { limits: small_letters_only, ..Judge::new("boj-15483", 1..=1000, on_lines) },
    ],
    examples: &[
        ("opening", "stream\ntrain"),
        ("sample", "word1 = \"horse\", word2 = \"ros\""),
        ("sample", "LOVE\nMOVIE"),
        ("swapped", "trail\ntrial"),
        ("empty", "word1 = \"\", word2 = \"rain\""),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("a", Given::Word(0)), ("b", Given::Word(1)), ("n", Given::Length(0)), ("m", Given::Length(1))],
    recurrence: |input| Rc::new(Edits::new(input)),
    fast_fill: Some(|input, keep| by_rows::<Word>(Edits::new(input), keep)),
    max_counted_size: 1000,
    solutions: Solutions::Choices {
        describe,
        backward: Some(suffixes),
        adds_nothing: Solutions::EVERY_RULE_ADDS,
    },
};
