//! The search with a cache: a state is worked out the first time it is entered, and looked up after that.

use super::walk::{Walker, walk};
use crate::arithmetic::Arithmetic;
use crate::graph::Graph;
use crate::grid::{Cell, State};
use crate::rules::Move;
use crate::trace::{Recorder, StepKind, Trace};

/// Holds any board that a judge sends. The largest allowed here would pass 512 MB.
const MOST_STEPS: u32 = 4_000_000;

struct Memo<'a, A> {
    graph: &'a dyn Graph,
    table: Recorder<A>,
}

pub(super) fn record<A: Arithmetic>(graph: &dyn Graph) -> Trace {
    let steps = (4 * graph.shape().states()).min(MOST_STEPS as usize);
    let mut memo = Memo { graph, table: Recorder::<A>::new(graph.shape(), steps, 2 * steps) };
    let is_whole = walk(graph, &mut memo);
    if is_whole {
        let answer = memo.table.read(graph.start(), None).clone();
        memo.table.descend(0).conclude(StepKind::Total, graph.start(), answer);
    }
    memo.table.finish_walk(is_whole)
}

impl<A: Arithmetic> Walker for Memo<'_, A> {
    fn blocked(&mut self, state: State, blocker: Cell, parent: u32) {
        self.table.blocked_by(blocker);
        self.table.descend(parent).pass(StepKind::Blocked, state);
    }

    fn enter(&mut self, state: State, parent: u32) -> Option<u32> {
        let table = self.table.descend(parent);
        if table.is_written(state) {
            table.hit(state);
        } else if self.graph.is_goal(state) {
            table.write(StepKind::Arrive, state, A::seed().collect(self.graph.gain(state.cell)));
        } else {
            table.pass(StepKind::Enter, state);
            return Some(table.steps());
        }
        None
    }

    fn leave(&mut self, kind: StepKind, state: State, moves: &[Move], parent: u32) {
        let mut value = A::nothing();
        for way in moves.iter().filter(|way| self.graph.is_open(way.to)) {
            value.merge(self.table.read(way.to, Some(way.heading)));
        }
        self.table.descend(parent).write(kind, state, value.collect(self.graph.gain(state.cell)));
    }

    fn is_full(&self) -> bool {
        self.table.steps() >= MOST_STEPS
    }
}
