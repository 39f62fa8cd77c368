//! Trying every route. The table only counts entries: the search itself never reads it.

use super::walk::{Walker, walk};
use crate::arithmetic::{Arithmetic, Tally};
use crate::graph::Graph;
use crate::grid::{Cell, State};
use crate::rules::Move;
use crate::trace::{Recorder, StepKind, Trace};

const MOST_STEPS: u32 = 200_000;

pub(crate) struct Search<'a, A> {
    graph: &'a dyn Graph,
    pub table: Recorder<Tally>,
    /// What has been found so far below each state on the route, after one for the whole search.
    found: Vec<A>,
}

pub(super) fn record<A: Arithmetic>(graph: &dyn Graph) -> Trace {
    let mut search = Search::<A>::new(graph);
    let is_whole = walk(graph, &mut search);
    search.finish(is_whole)
}

impl<'a, A: Arithmetic> Search<'a, A> {
    pub fn new(graph: &'a dyn Graph) -> Search<'a, A> {
        // Any board of some size fills the recording.
        let room = (graph.shape().states() * 100).min(MOST_STEPS as usize);
        Search { graph, table: Recorder::new(graph.shape(), room, room), found: vec![A::nothing()] }
    }

    pub fn finish(mut self, is_whole: bool) -> Trace {
        if is_whole {
            self.table.descend(0).conclude(StepKind::Total, self.graph.start(), Tally::of(&self.found[0]));
        }
        self.table.finish_walk(is_whole)
    }

    fn hand_back(&mut self, state: State, below: A) -> Tally {
        let result = below.collect(self.graph.gain(state.cell));
        self.found.last_mut().into_iter().for_each(|found| found.merge(&result));
        Tally::of(&result)
    }
}

impl<A: Arithmetic> Walker for Search<'_, A> {
    fn blocked(&mut self, state: State, blocker: Cell, parent: u32) {
        self.table.blocked_by(blocker);
        self.table.descend(parent).pass(StepKind::Blocked, state);
    }

    fn enter(&mut self, state: State, parent: u32) -> Option<u32> {
        let is_goal = self.graph.is_goal(state);
        let kind = if is_goal { StepKind::Arrive } else { StepKind::Enter };
        self.table.descend(parent).merge_into(kind, state, state, Tally::seed());
        if is_goal {
            self.hand_back(state, A::seed());
            return None;
        }
        self.found.push(A::nothing());
        Some(self.table.steps())
    }

    fn leave(&mut self, kind: StepKind, state: State, _moves: &[Move], parent: u32) {
        let below = self.found.pop().unwrap_or_else(A::nothing);
        let result = self.hand_back(state, below);
        self.table.descend(parent).conclude(kind, state, result);
    }

    fn is_full(&self) -> bool {
        self.table.steps() >= MOST_STEPS
    }
}
