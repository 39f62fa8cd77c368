//! Recursion with no cache. The table only counts visits: the recursion itself never reads it.

use std::cell::Cell;

use super::Solver;
use super::walk::{Walker, walk};
use crate::arithmetic::{Arithmetic, Tally, Word};
use crate::recurrence::{Rule, Shared, apply, read_answer};
use crate::shape::State;
use crate::table::{Frame, Reads, Recorder, StepKind, Table};

pub(super) struct BruteForce {
    recurrence: Shared,
    pub table: Recorder<Tally>,
    /// What the calls have returned whose callers are still at work. Any count that fits the recording fits a word.
    results: Vec<Word>,
}

pub(crate) fn start(recurrence: Shared) -> Box<dyn Solver> {
    walk(recurrence.clone(), BruteForce::new(recurrence))
}

impl BruteForce {
    pub fn new(recurrence: Shared) -> BruteForce {
        // Any table of some size fills the recording.
        let room = (recurrence.shape().states() * 100).min(BruteForce::MAX_STEPS as usize);
        let table = Recorder::new(recurrence.shape(), room, Tally(Word::constant(0)));
        BruteForce { recurrence, table, results: Vec::new() }
    }

    /// A whole step: the call returns at once, with nothing.
    pub fn turn_back(&mut self, kind: StepKind, state: State, parent: u32) {
        self.table.descend(parent).pass(kind, state);
        self.results.push(Word::nothing(self.recurrence.combine()));
    }

    /// Replaces the results of a state's `calls` with its own.
    #[inline(always)]
    fn hand_back(&mut self, state: State, rule: Rule, calls: usize) -> Word {
        let first = self.results.len() - calls;
        // The rule reads its sources in the order in which they were called.
        let next = Cell::new(first);
        let result = apply(&*self.recurrence, state, rule, &|_| &self.results[next.replace(next.get() + 1)]);
        self.results.truncate(first);
        self.results.push(result);
        result
    }
}

impl Walker for BruteForce {
    const MAX_STEPS: u32 = 200_000;

    #[inline(always)]
    fn enter(&mut self, state: State, rule: Rule, parent: u32) -> Option<u32> {
        if rule.blocker.is_some() {
            self.turn_back(StepKind::Blocked, state, parent);
            return None;
        }
        let Tally(mut visits) = *self.table.read(state);
        visits.add(&Word::constant(1));
        let kind = if rule.base.is_some() { StepKind::Arrive } else { StepKind::Enter };
        self.table.descend(parent).write(kind, state, Tally(visits));
        if rule.base.is_some() {
            self.hand_back(state, rule, 0);
            return None;
        }
        Some(self.table.steps())
    }

    #[inline(always)]
    fn leave(&mut self, kind: StepKind, state: State, rule: Rule, calls: usize, parent: u32) {
        let result = self.hand_back(state, rule, calls);
        self.table.descend(parent).conclude(kind, state, Tally(result));
    }

    fn finish(mut self, is_whole: bool) -> Table {
        let focus = self.recurrence.answer().last().copied().unwrap_or(State::at(0, 0));
        if is_whole {
            let next = Cell::new(0);
            let answer = read_answer(&*self.recurrence, &|_| &self.results[next.replace(next.get() + 1)]);
            self.table.descend(0).conclude(StepKind::Total, focus, Tally(answer));
        } else {
            self.table.cut_short();
        }
        self.table.finish(Frame::of(&*self.recurrence), Reads::Never(self.recurrence))
    }
}
