//! Bottom-up in an order of the recurrence's own. It takes the same steps as [`fill`](super::bottom_up::fill), from a
//! loop that is compiled for one recurrence. A rectangle that goes by rows is faster through `by_rows`.

use std::ops::Range;
use std::rc::Rc;

use super::bottom_up::{ends_on_answer, total};
use super::{Solver, share_of_unfinished};
use crate::arithmetic::{Arithmetic, Stored};
use crate::recurrence::{Recurrence, apply, inlined, reader};
use crate::shape::State;
use crate::table::{Frame, Reads, Recorder, StepKind, Table};

/// Each slice passes over the entries of those before it, so a few long ones cost less than many short ones.
const SLICES_JOINED: usize = 3;

struct OrderedFill<A, R> {
    recurrence: R,
    table: Recorder<A>,
    last: State,
}

pub(crate) fn in_order<A: Arithmetic + Stored>(recurrence: impl Recurrence + 'static) -> Box<dyn Solver> {
    let shape = recurrence.shape();
    let table = Recorder::new(shape, shape.entry_count() + 1, A::nothing(recurrence.combine()));
    Box::new(OrderedFill { recurrence, table, last: State::at(0, 0) })
}

/// Fills the entries that have these places in the order, and gives the last of them.
#[inline(never)]
fn fill_run<A: Arithmetic + Stored>(
    recurrence: &impl Recurrence,
    table: &mut Recorder<A>,
    run: Range<usize>,
) -> State {
    let (mut place, mut last) = (0, State::at(0, 0));
    recurrence.each_entry(&mut inlined(
        #[inline(always)]
        |entry| {
            if place >= run.start && place < run.end {
                let rule = recurrence.rule(entry);
                let read = reader(
                    #[inline(always)]
                    |source| table.read(source),
                );
                let value = apply(recurrence, entry, rule, &read);
                table.write(StepKind::of_rule(rule), entry, value);
                last = entry;
            }
            place += 1;
        },
    ));
    last
}

impl<A: Arithmetic + Stored, R: Recurrence + 'static> Solver for OrderedFill<A, R> {
    fn advance(&mut self, terms: usize) -> f32 {
        let (count, filled) = (self.recurrence.shape().entry_count(), self.table.steps() as usize);
        let entries = terms.saturating_mul(SLICES_JOINED) / self.recurrence.work().div_ceil(count);
        let end = filled + entries.max(1).min(count - filled);
        if end > filled {
            self.last = fill_run(&self.recurrence, &mut self.table, filled..end);
        }
        if end == count { 1.0 } else { share_of_unfinished(end, count) }
    }

    fn finish(mut self: Box<Self>) -> Table {
        self.advance(usize::MAX);
        let OrderedFill { recurrence, mut table, last } = *self;
        if !ends_on_answer(&recurrence, last) {
            total(&mut table, &recurrence);
        }
        table.finish(Frame::of(&recurrence), Reads::ByRule(Rc::new(recurrence)))
    }
}
