//! The recorder for a table that is filled row by row, each entry once. Its steps follow from that, so it stores
//! only their values.

use super::log::Log;
use super::{Frame, Reads, StepKind, Table};
use crate::arithmetic::Stored;
use crate::recurrence::Shared;
use crate::shape::{Size, State};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    Steps,
    /// Only the latest two rows are held, so no rule may read further back.
    Answer,
}

pub(crate) struct RowRecorder<A> {
    size: Size,
    /// The bits of a row's index that say where it is held.
    row_mask: u32,
    /// One for each step, after a first that unwritten states read as.
    values: Vec<A>,
}

impl<A: Stored> RowRecorder<A> {
    pub fn new(size: Size, keep: Keep, unwritten: A) -> RowRecorder<A> {
        let (rows, row_mask) = if keep == Keep::Steps { (size.rows, u32::MAX) } else { (2, 1) };
        let mut values = Vec::with_capacity(Size { rows, ..size }.area() + 2);
        values.push(unwritten);
        RowRecorder { size, row_mask, values }
    }

    #[inline(always)]
    fn place(&self, State { cell, .. }: State) -> usize {
        (1 + (cell.row & self.row_mask) * self.size.cols + cell.col) as usize
    }

    /// Makes room up to this entry. Doing so bit by bit spreads the cost of fresh memory over the solve.
    pub fn reach(&mut self, last: State) {
        let length = if self.row_mask == 1 { 1 + 2 * self.size.cols as usize } else { self.place(last) + 1 };
        self.values.resize(length, self.values[0].clone());
    }

    #[inline(always)]
    pub fn read(&self, state: State) -> &A {
        &self.values[self.place(state)]
    }

    #[inline(always)]
    pub fn write(&mut self, state: State, value: A) {
        let place = self.place(state);
        self.values[place] = value;
    }

    /// `total` is the answer, unless the last entry is.
    pub fn finish(mut self, recurrence: Shared, total: Option<A>) -> Table {
        let (frame, last) = (Frame::of(&*recurrence), self.size.last().layer(0));
        if self.row_mask == 1 {
            return Table::without_steps(frame, total.unwrap_or_else(|| self.read(last).clone()));
        }
        let mut log = Log::in_order(self.size.area());
        if let Some(total) = total {
            log.close_step(StepKind::Total, self.size.area() - 1, None);
            self.values.push(total);
        }
        Table::new(frame, Reads::ByRule(recurrence), log, Box::new(self.values))
    }
}
