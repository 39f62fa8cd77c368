//! Ways to solve. A method runs any rules with any arithmetic, and names no problem.

pub(crate) mod costs;
mod memo;
pub(crate) mod search;
pub(crate) mod table;
pub(crate) mod walk;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::arithmetic::{Best, Exact, Modular};
use crate::board::Board;
use crate::trace::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Method {
    /// Tries every route, depth first. An entry holds how often its state has been entered.
    Search,
    /// The same search with a cache. An entry holds the answer from its state to the goal.
    Memo,
    /// Fills a table, row by row. An entry holds the answer from the start to its state.
    Table,
}

impl Method {
    pub(crate) const ALL: [Method; 3] = [Method::Search, Method::Memo, Method::Table];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Method::Search => "search",
            Method::Memo => "memo",
            Method::Table => "table",
        }
    }

    pub(crate) fn record(self, board: &Board) -> Trace {
        let graph = &*board.graph();
        match self {
            Method::Table => (board.problem().spec().record)(board),
            Method::Search if board.problem().spec().chooses() => search::record::<Best>(graph),
            // A count that fits in the recording is far below any modulus.
            Method::Search => search::record::<Modular>(graph),
            Method::Memo if board.problem().spec().chooses() => memo::record::<Best>(graph),
            Method::Memo if board.uses_modulus() => memo::record::<Modular>(graph),
            Method::Memo => memo::record::<Exact>(graph),
        }
    }
}
