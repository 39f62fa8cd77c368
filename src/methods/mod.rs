//! Ways to solve. A method runs any recurrence through the recorder, and names no problem.

pub(crate) mod bottom_up;
pub(crate) mod brute_force;
pub(crate) mod by_rows;
pub(crate) mod call_tree;
pub(crate) mod calls;
pub(crate) mod costs;
mod evaluated;
pub(crate) mod finished;
pub(crate) mod in_order;
#[cfg(test)]
mod tests;
pub(crate) mod top_down;
pub(crate) mod visited;
mod walk;

use serde::{Deserialize, Serialize};

use crate::table::Table;

/// A method at work. It can stop and go on, so that a long solve need not freeze the page.
pub(crate) trait Solver {
    /// Works through about this many terms more. Gives the share that is done, which is 1 only at the end.
    fn advance(&mut self, terms: usize) -> f32;

    /// Does whatever is left.
    fn finish(self: Box<Self>) -> Table;
}

/// A solve that was quick enough to do at once.
impl Solver for Table {
    fn advance(&mut self, _: usize) -> f32 {
        1.0
    }

    fn finish(self: Box<Self>) -> Table {
        *self
    }
}

/// Less than 1, however a float rounds it.
fn share_of_unfinished(done: usize, whole: usize) -> f32 {
    (done as f32 / whole as f32).min(0.99)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Method {
    /// Brute force: recursion with no cache. An entry holds how often its state has been entered.
    Search,
    /// Top-down: the same recursion with a cache. For routes, an entry holds the answer from its state to the goal.
    Memo,
    /// Bottom-up: fills a table in order. For routes, an entry holds the answer from the start to its state.
    Table,
    /// Top-down over the table that bottom-up fills. It differs from `Memo` only for routes.
    TopDown,
    /// Bottom-up in one row, which each row of the table overwrites in turn.
    OneRow,
    /// The same with its inner loop turned round, which breaks it.
    WrongWay,
}

impl Method {
    pub(crate) const ALL: [Method; 6] =
        [Method::Search, Method::Memo, Method::Table, Method::TopDown, Method::OneRow, Method::WrongWay];

    pub(crate) fn recurses(self) -> bool {
        matches!(self, Method::Search | Method::Memo | Method::TopDown)
    }

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Method::Search => "search",
            Method::Memo => "memo",
            Method::Table => "table",
            Method::TopDown => "topDown",
            Method::OneRow => "oneRow",
            Method::WrongWay => "wrongWay",
        }
    }
}
