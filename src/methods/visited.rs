//! A learner's mistake: brute force as a maze solver would write it, which enters only a base case twice.

use super::brute_force::BruteForce;
use super::walk::{Walker, walk};
use crate::recurrence::{Rule, Shared};
use crate::shape::State;
use crate::table::{StepKind, Table};

struct OnceOnly(BruteForce);

pub(crate) fn record(recurrence: Shared) -> Table {
    walk(recurrence.clone(), OnceOnly(BruteForce::new(recurrence))).finish()
}

impl Walker for OnceOnly {
    /// It takes a few steps a cell, so it needs no limit.
    const MAX_STEPS: u32 = u32::MAX;

    fn enter(&mut self, state: State, rule: Rule, parent: u32) -> Option<u32> {
        if rule.base.is_some() || !self.0.table.is_written(state) {
            return self.0.enter(state, rule, parent);
        }
        self.0.turn_back(StepKind::Hit, state, parent);
        None
    }

    fn leave(&mut self, kind: StepKind, state: State, rule: Rule, calls: usize, parent: u32) {
        self.0.leave(kind, state, rule, calls, parent);
    }

    fn finish(self, is_whole: bool) -> Table {
        self.0.finish(is_whole)
    }
}
