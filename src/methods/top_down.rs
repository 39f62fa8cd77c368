//! Recursion with a cache: a state is worked out the first time it is entered, and looked up after that.

use super::Solver;
use super::bottom_up::total;
use super::evaluated::Evaluated;
use super::walk::{Walker, walk};
use crate::arithmetic::{Combine, Exact, Modular, Whole, Word};
use crate::recurrence::{Rule, Shared};
use crate::shape::State;
use crate::table::{Frame, Reads, Recorder, StepKind, Table};

struct TopDown<A> {
    recurrence: Shared,
    table: Recorder<A>,
}

pub(crate) fn start(recurrence: Shared) -> Box<dyn Solver> {
    match recurrence.combine() {
        _ if recurrence.expressions().is_some() => start_with::<Whole>(recurrence),
        Combine::Sum => start_with::<Exact>(recurrence),
        Combine::SumModulo(_) => start_with::<Modular>(recurrence),
        Combine::Max | Combine::Min => start_with::<Word>(recurrence),
    }
}

fn start_with<A: Evaluated>(recurrence: Shared) -> Box<dyn Solver> {
    let shape = recurrence.shape();
    let room = (4 * shape.entry_count()).min(TopDown::<A>::MAX_STEPS as usize);
    let table = Recorder::new(shape, room, A::unwritten(&*recurrence));
    walk(recurrence.clone(), TopDown { recurrence, table })
}

impl<A: Evaluated> TopDown<A> {
    #[inline(never)]
    fn store(&mut self, kind: StepKind, state: State, rule: Rule) {
        let value = A::of_entry(&*self.recurrence, &self.table, state, rule);
        self.table.write(kind, state, value);
    }
}

impl<A: Evaluated> Walker for TopDown<A> {
    /// The largest tables would otherwise pass 512 MB.
    const MAX_STEPS: u32 = 4_000_000;

    #[inline(always)]
    fn enter(&mut self, state: State, rule: Rule, parent: u32) -> Option<u32> {
        self.table.descend(parent);
        if rule.blocker.is_some() {
            self.table.pass(StepKind::Blocked, state);
        } else if self.table.is_written(state) {
            self.table.hit(state);
        } else if rule.base.is_some() {
            self.store(StepKind::Arrive, state, rule);
        } else {
            self.table.pass(StepKind::Enter, state);
            return Some(self.table.steps());
        }
        None
    }

    #[inline(always)]
    fn leave(&mut self, kind: StepKind, state: State, rule: Rule, _calls: usize, parent: u32) {
        self.table.descend(parent);
        self.store(kind, state, rule);
    }

    fn finish(mut self, is_whole: bool) -> Table {
        if is_whole {
            total(self.table.descend(0), &*self.recurrence);
        } else {
            self.table.cut_short();
        }
        self.table.finish(Frame::of(&*self.recurrence), Reads::ByRule(self.recurrence))
    }
}
