//! An input with its recorded solve.

mod solving;

pub(crate) use solving::Solving;

use crate::arithmetic::{Arithmetic, Value, Word};
use crate::methods::Method;
use crate::model::{Choice, Input, LimitBreach, Solutions};
use crate::recurrence::winners;
use crate::routes::{describe_route, exact_count};
use crate::shape::{Cell, State};
use crate::table::{Step, Table};

pub struct Solution {
    pub(crate) input: Input,
    pub(crate) method: Method,
    pub(crate) table: Table,
    answer: Value,
}

/// The solution behind an entry's number.
pub(crate) struct TracedBack {
    /// In the problem's own notation, such as the letters or the brackets.
    pub text: String,
    pub choices: Vec<Choice>,
}

impl Solution {
    /// Fills a table.
    pub fn new(board: Input) -> Solution {
        Solution::with_method(board, Method::Table)
    }

    /// A search records at most 200,000 steps and a memo 4,000,000, and a table of over 12,000,000 entries none.
    /// The answer is whole either way.
    pub fn with_method(board: Input, method: Method) -> Solution {
        Solving::new(board, method).finish()
    }

    /// For a table that is not the right one. `answer` is the input's true answer.
    pub(crate) fn of_table(input: Input, method: Method, table: Table, answer: Value) -> Solution {
        Solution { input, method, table, answer }
    }

    pub fn answer(&self) -> Value {
        self.answer.clone()
    }

    pub fn step_count(&self) -> u32 {
        self.table.len()
    }

    /// Steps are numbered from 1.
    pub fn step(&self, number: u32) -> Option<Step> {
        self.table.step(number)
    }

    /// A table entry once `done` steps are done; `None` if it is unwritten then, or not in the table.
    pub fn value(&self, state: State, done: u32) -> Option<Value> {
        let shape = self.table.shape();
        if shape.contains(state) { self.table.value(shape.index(state), done) } else { None }
    }

    /// The true count behind the answer, where they differ and the input is within the limit for exact counts.
    pub(crate) fn exact_answer(&self) -> Option<Value> {
        self.answer.reduced.then(|| exact_count(&self.input, self.input.size.last().layer(0), false))?
    }

    /// The same for a cell's final value.
    pub(crate) fn exact_count(&self, cell: Cell) -> Option<Value> {
        let state = cell.layer(0);
        self.value(state, u32::MAX)?
            .reduced
            .then(|| exact_count(&self.input, state, self.method == Method::Memo))?
    }

    pub(crate) fn breach(&self) -> Option<LimitBreach> {
        self.input.judge().breach(&self.input, &|| self.answer.digits.clone())
    }

    /// Follows the first winning term of each entry, from `from` or else from the answer, down to the base cases.
    /// `None` where entries are counts.
    pub(crate) fn trace_back(&self, from: Option<State>) -> Option<TracedBack> {
        let describe = match self.input.spec.solutions {
            _ if self.input.counts() => return None,
            Solutions::Routes { .. } => describe_route,
            Solutions::Choices { describe, .. } => describe,
        };
        let filled = (self.method != Method::Table).then(|| self.input.record(Method::Table));
        let (table, recurrence) =
            (filled.as_ref().unwrap_or(&self.table), self.input.recurrence(Method::Table));
        let (shape, combine) = (table.shape(), recurrence.combine());
        let word = |entry| table.word(shape.index(entry)).unwrap_or(Word::nothing(combine));
        let mut pending = vec![from.or(recurrence.answer().pop()).filter(|&entry| shape.contains(entry))?];
        let mut choices = Vec::new();
        while let Some(entry) = pending.pop() {
            let terms = recurrence.terms_of(entry);
            let term = winners(&terms, combine, &word).iter().position(|&(_, wins)| wins).map(|at| terms[at]);
            if let Some(term) = term {
                pending.extend(term.second);
                pending.extend(term.first);
            }
            choices.push(Choice { entry, case: recurrence.rule(entry).case, term });
        }
        Some(TracedBack { text: describe(&self.input, &choices), choices })
    }
}
