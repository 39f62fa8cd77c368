//! The depth-first walk that top-down and brute force share. Its stack is a list, so depth costs no recursion.

use super::{Solver, share_of_unfinished};
use crate::recurrence::{Rule, Shared};
use crate::shape::State;
use crate::table::{StepKind, Table};

/// A deep recursion whose rules have many terms would fill the memory with calls that it has yet to make.
const MAX_WAITING_CALLS: usize = 4_000_000;
/// A step of a walk takes as long as about this many terms of a fill.
const TERMS_A_STEP: usize = 8;

/// What a method does at each turn of the walk. Each call records one step, whose `parent` is the step
/// that entered the caller's state, or 0 for none.
pub(super) trait Walker: 'static {
    /// The recording is cut short here.
    const MAX_STEPS: u32;

    /// Gives the step's number if the state's sources are to be called.
    fn enter(&mut self, state: State, rule: Rule, parent: u32) -> Option<u32>;

    /// Its `calls` are done. `kind` is `Return`, or `DeadEnd` where it had none to make.
    fn leave(&mut self, kind: StepKind, state: State, rule: Rule, calls: usize, parent: u32);

    /// `is_whole` unless the recording was cut short.
    fn finish(self, is_whole: bool) -> Table;
}

struct Call {
    state: State,
    /// The caller's place, to go on from when this call returns.
    caller: Place,
}

#[derive(Clone, Copy, Default)]
struct Place {
    entered_at: u32,
    /// The call's sources run from here to the end of the shared list, while it is on top.
    first_source: usize,
    next_source: usize,
}

struct Walk<W> {
    recurrence: Shared,
    walker: W,
    stack: Vec<Call>,
    sources: Vec<State>,
    place: Place,
    steps: u32,
}

/// Calls each entry of the answer.
pub(super) fn walk(recurrence: Shared, walker: impl Walker) -> Box<dyn Solver> {
    let sources = recurrence.answer();
    Box::new(Walk { recurrence, walker, stack: Vec::new(), sources, place: Place::default(), steps: 0 })
}

impl<W: Walker> Walk<W> {
    fn is_full(&self) -> bool {
        self.steps >= W::MAX_STEPS || self.sources.len() > MAX_WAITING_CALLS
    }

    /// Says whether there was a step left to take.
    #[inline(always)]
    fn step(&mut self) -> bool {
        if let Some(&state) = self.sources.get(self.place.next_source) {
            self.place.next_source += 1;
            let rule = self.recurrence.rule(state);
            if let Some(entered_at) = self.walker.enter(state, rule, self.place.entered_at) {
                self.stack.push(Call { state, caller: self.place });
                self.place =
                    Place { entered_at, first_source: self.sources.len(), next_source: self.sources.len() };
                self.recurrence.add_sources(state, &mut self.sources);
            }
        } else if let Some(Call { state, caller }) = self.stack.pop() {
            let calls = self.sources.len() - self.place.first_source;
            let kind = if calls == 0 { StepKind::DeadEnd } else { StepKind::Return };
            self.walker.leave(kind, state, self.recurrence.rule(state), calls, caller.entered_at);
            self.sources.truncate(self.place.first_source);
            self.place = caller;
        } else {
            return false;
        }
        self.steps += 1;
        true
    }
}

impl<W: Walker> Solver for Walk<W> {
    fn advance(&mut self, terms: usize) -> f32 {
        for _ in 0..=terms / TERMS_A_STEP {
            if self.is_full() || !self.step() {
                return 1.0;
            }
        }
        share_of_unfinished(self.steps as usize, W::MAX_STEPS as usize)
    }

    fn finish(mut self: Box<Self>) -> Table {
        self.advance(usize::MAX);
        let is_whole = !self.is_full();
        self.walker.finish(is_whole)
    }
}
