//! A solve under way, which the page takes a slice at a time.

use super::Solution;
use crate::arithmetic::{Text, Value};
use crate::methods::{Method, Solver};
use crate::model::Input;
use crate::table::{Frame, Table};

/// A few milliseconds of work.
const TERMS_A_SLICE: usize = 500_000;
/// To compare larger tables after an edit would take more time and memory than the flash is worth.
const MAX_COMPARED_ENTRIES: usize = 4_100_000;

pub(crate) struct Solving {
    input: Input,
    method: Method,
    solver: Box<dyn Solver>,
    /// A recording that reached its limit. `solver` is then bottom-up, for the answer.
    cut_short: Option<Table>,
    known_answer: Option<Value>,
    /// The table's fingerprints before the edit that led to this solve.
    before: Option<Vec<u32>>,
}

impl Solving {
    pub fn new(input: Input, method: Method) -> Solving {
        let solver = input.solver(method);
        Solving { input, method, solver, cut_short: None, known_answer: None, before: None }
    }

    /// The same input by another method. The old table is freed first, so that the two never take memory at once.
    pub fn again_by(Solution { input, table, answer, .. }: Solution, method: Method) -> Solving {
        drop(table);
        Solving { known_answer: Some(answer), ..Solving::new(input, method) }
    }

    /// Of an edited input. Its table will know what has changed.
    pub fn after_edit(old: Solution, input: Input) -> Solving {
        let is_alike = input.spec.id == old.input.spec.id && input.size == old.input.size;
        let is_compared = is_alike && input.size.area() <= MAX_COMPARED_ENTRIES;
        let (before, method) = (is_compared.then(|| old.table.fingerprints()), old.method);
        drop(old);
        Solving { before, ..Solving::new(input, method) }
    }

    /// Does one slice. Gives the share that is done, which is 1 only at the end.
    pub fn advance(&mut self) -> f32 {
        let share = self.solver.advance(TERMS_A_SLICE);
        if share < 1.0 || self.method == Method::Table || self.cut_short.is_some() {
            return share;
        }
        let stand_in = Box::new(self.blank().table);
        let table = std::mem::replace(&mut self.solver, stand_in).finish();
        if !table.is_cut_short() || self.known_answer.is_some() {
            self.solver = Box::new(table);
            return 1.0;
        }
        (self.cut_short, self.solver) = (Some(table), self.input.solver(Method::Table));
        0.0
    }

    /// An empty table with no answer, to show meanwhile.
    pub fn blank(&self) -> Solution {
        let table =
            Table::without_steps(Frame::of(&*self.input.recurrence(Method::Table)), Text(String::new()));
        Solution { input: self.input.clone(), method: self.method, answer: table.answer(), table }
    }

    pub fn finish(mut self) -> Solution {
        while self.advance() < 1.0 {}
        let last = self.solver.finish();
        let answer = self.known_answer.unwrap_or_else(|| last.answer());
        let mut table = self.cut_short.unwrap_or(last);
        if let Some(before) = self.before {
            table.mark_changes_from(&before);
        }
        Solution { input: self.input, method: self.method, table, answer }
    }
}
