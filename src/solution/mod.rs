//! An input with its recorded solve.

mod solving;
mod tracing;

pub(crate) use solving::Solving;
pub(crate) use tracing::TracedBack;

use crate::arithmetic::Value;
use crate::methods::Method;
use crate::model::{Input, LimitBreach};
use crate::routes::exact_count;
use crate::shape::{Cell, State};
use crate::table::{Step, Table};

pub struct Solution {
    pub(crate) input: Input,
    pub(crate) method: Method,
    pub(crate) table: Table,
    answer: Value,
}

impl Solution {
    /// Fills a table.
    pub fn new(board: Input) -> Solution {
        Solution::with_method(board, Method::Table)
    }

    /// A search records at most 200,000 steps and a memo 4,000,000, and a table of over 12,000,000 entries none.
    /// The answer is whole either way. A table that cannot be kept in one row is filled in full.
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
        (self.value(state, u32::MAX)?.reduced && self.method != Method::WrongWay)
            .then(|| exact_count(&self.input, state, self.method == Method::Memo))?
    }

    pub(crate) fn breach(&self) -> Option<LimitBreach> {
        self.input.judge().breach(&self.input, &|| self.answer.digits.clone())
    }
}
