//! What a depth-first method records beyond its steps: the stack at each step, and the cache hits.

use super::Table;
use crate::shape::{Shape, State};

/// The longest route on a board. A recursion along one axis can be a million deep.
const MAX_CALLS_SHOWN: usize = 4000;

#[derive(Default)]
pub(super) struct Walk {
    /// For each step from the first, the step that entered the state it came from; 0 for none.
    pub parents: Vec<u32>,
    /// For each state, the first step that found it in the cache; 0 for none. Empty without a cache.
    pub first_hits: Vec<u32>,
    pub is_cut_short: bool,
}

impl Walk {
    pub fn note_hit(&mut self, shape: Shape, state: State, step: u32) {
        self.first_hits.resize(shape.states(), 0);
        let first = &mut self.first_hits[shape.index(state)];
        if *first == 0 {
            *first = step;
        }
    }
}

impl Table {
    pub fn is_walk(&self) -> bool {
        !self.walk.parents.is_empty()
    }

    /// Whether the recording stopped at its limit, before the answer.
    pub fn is_cut_short(&self) -> bool {
        self.walk.is_cut_short
    }

    pub(super) fn parent(&self, step: u32) -> Option<u32> {
        self.walk.parents.get((step as usize).checked_sub(1)?).copied().filter(|&parent| parent > 0)
    }

    /// The latest calls under way, up to the step's focus. Empty for bottom-up.
    pub fn call_stack(&self, step: u32) -> Vec<State> {
        let last = Some(step).filter(|step| (1..=self.walk.parents.len() as u32).contains(step));
        let steps = std::iter::successors(last, |&step| self.parent(step));
        let mut route: Vec<State> = steps.take(MAX_CALLS_SHOWN).map(|step| self.state_at(step)).collect();
        route.reverse();
        route
    }

    pub fn was_hit(&self, index: usize, done: u32) -> bool {
        self.walk.first_hits.get(index).is_some_and(|step| (1..=done).contains(step))
    }
}
