//! Bottom-up for a whole rectangle that is filled row by row, which all the largest tables are. It takes the same
//! steps as [`fill`](super::bottom_up::fill), from a loop that is compiled for one recurrence.

use std::ops::Range;
use std::rc::Rc;

use super::bottom_up::ends_on_answer;
use super::{Solver, share_of_unfinished};
use crate::arithmetic::{Arithmetic, Stored};
use crate::recurrence::{Recurrence, apply, read_answer, reader};
use crate::shape::State;
use crate::table::{Keep, RowRecorder, Table};

struct RowFill<A, R> {
    recurrence: R,
    table: RowRecorder<A>,
    /// How many entries have their value.
    filled: usize,
}

pub(crate) fn by_rows<A: Arithmetic + Stored>(
    recurrence: impl Recurrence + 'static,
    keep: Keep,
) -> Box<dyn Solver> {
    let table = RowRecorder::new(recurrence.shape().size, keep, A::nothing(recurrence.combine()));
    Box::new(RowFill { recurrence, table, filled: 0 })
}

/// A function of its own, so that the compiler knows that a write leaves the recurrence as it is.
#[inline(never)]
fn fill_run<A: Arithmetic + Stored>(
    recurrence: &impl Recurrence,
    table: &mut RowRecorder<A>,
    row: u32,
    cols: Range<u32>,
) {
    for col in cols {
        let entry = State::at(row, col);
        let read = reader(
            #[inline(always)]
            |source| table.read(source),
        );
        let value = apply(recurrence, entry, recurrence.rule(entry), &read);
        table.write(entry, value);
    }
}

impl<A: Arithmetic + Stored, R: Recurrence + 'static> Solver for RowFill<A, R> {
    fn advance(&mut self, terms: usize) -> f32 {
        let size = self.recurrence.shape().size;
        let entries = terms / self.recurrence.work().div_ceil(size.area()) + 1;
        let end = self.filled + entries.min(size.area() - self.filled);
        let last = size.cell(end - 1);
        self.table.reach(last.layer(0));
        let mut next = size.cell(self.filled);
        while next <= last {
            let end_col = if next.row == last.row { last.col + 1 } else { size.cols };
            fill_run(&self.recurrence, &mut self.table, next.row, next.col..end_col);
            (next.row, next.col) = (next.row + 1, 0);
        }
        self.filled = end;
        if end == size.area() { 1.0 } else { share_of_unfinished(end, size.area()) }
    }

    fn finish(mut self: Box<Self>) -> Table {
        self.advance(usize::MAX - 1);
        let RowFill { recurrence, table, .. } = *self;
        let last = recurrence.shape().size.last().layer(0);
        let total = (!ends_on_answer(&recurrence, last))
            .then(|| read_answer(&recurrence, &|entry| table.read(entry)));
        table.finish(Rc::new(recurrence), total)
    }
}
