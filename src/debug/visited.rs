//! The search as a maze solver would write it, which enters nothing but a goal twice.

use crate::arithmetic::Modular;
use crate::graph::Graph;
use crate::grid::{Cell, State};
use crate::methods::search::Search;
use crate::methods::walk::{Walker, walk};
use crate::rules::Move;
use crate::trace::{StepKind, Trace};

struct OnceOnly<'a>(&'a dyn Graph, Search<'a, Modular>);

pub(super) fn record(graph: &dyn Graph) -> Trace {
    let mut once = OnceOnly(graph, Search::new(graph));
    walk(graph, &mut once);
    once.1.finish(true)
}

impl Walker for OnceOnly<'_> {
    fn blocked(&mut self, state: State, blocker: Cell, parent: u32) {
        self.1.blocked(state, blocker, parent);
    }

    fn enter(&mut self, state: State, parent: u32) -> Option<u32> {
        if self.0.is_goal(state) || !self.1.table.is_written(state) {
            return self.1.enter(state, parent);
        }
        self.1.table.descend(parent).pass(StepKind::Hit, state);
        None
    }

    fn leave(&mut self, kind: StepKind, state: State, moves: &[Move], parent: u32) {
        self.1.leave(kind, state, moves, parent);
    }

    /// It takes a few steps a cell, so it needs no limit.
    fn is_full(&self) -> bool {
        false
    }
}
