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
        let method = input.method_for(method);
        // The wrong way is held against the right one, and so marks the values that it has spoilt.
        let right = (method == Method::WrongWay).then(|| input.record(Method::Table));
        let (known_answer, before) = right.map(|right| (right.answer(), right.fingerprints())).unzip();
        Solving { solver: input.solver(method), input, method, cut_short: None, known_answer, before }
    }

    /// The same input by another method. The old table is freed first, so that the two never take memory at once.
    pub fn again_by(Solution { input, table, answer, .. }: Solution, method: Method) -> Solving {
        drop(table);
        Solving { known_answer: Some(answer), ..Solving::new(input, method) }
    }

    /// Of an edited input. Its table will know what has changed.
    pub fn after_edit(old: Solution, input: Input, method: Method) -> Solving {
        let shape = input.recurrence(Method::Table).shape();
        let is_alike =
            input.spec.id == old.input.spec.id && shape == old.table.shape() && old.table.len() > 0;
        let before =
            (is_alike && shape.size.area() <= MAX_COMPARED_ENTRIES).then(|| old.table.fingerprints());
        drop(old);
        let solving = Solving::new(input, method);
        Solving { before: solving.before.or(before), ..solving }
    }

    /// Does one slice. Gives the share that is done, which is 1 only at the end.
    pub fn advance(&mut self) -> f32 {
        let share = self.solver.advance(TERMS_A_SLICE);
        if share < 1.0 || !self.method.recurses() || self.cut_short.is_some() {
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
