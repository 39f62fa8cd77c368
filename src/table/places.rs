//! Finds steps by the cell that they are about.

use std::ops::Range;

use super::Table;
use crate::shape::Cell;

impl Table {
    fn cell_at(&self, step: u32) -> usize {
        self.log.focus(step) / self.shape().layers as usize
    }

    fn steps_at(&self, cell: Cell) -> Range<u32> {
        let first = self.shape().index(cell.layer(0));
        self.log.steps_at(first..first + self.shape().layers as usize)
    }

    /// The steps with `cell` in focus. Where the table goes by rows, they are found by bisection.
    fn visits(&self, cell: Cell) -> impl Iterator<Item = u32> {
        let wanted = self.shape().size.index(cell);
        let steps = if self.goes_by_rows() { self.steps_at(cell) } else { 1..self.len() + 1 };
        steps.filter(move |&step| self.cell_at(step) == wanted)
    }

    /// How many steps before this one had the same cell in focus.
    pub fn earlier_visits(&self, step: u32) -> u32 {
        let cell = self.shape().size.cell(self.cell_at(step.max(1).min(self.len())));
        self.visits(cell).take_while(|&visit| visit < step).count() as u32
    }

    /// The step at `cell` with that many before it, or its last. For a cell with none, a table that goes
    /// by rows gives the step before where they would be.
    pub fn visit(&self, cell: Cell, earlier: u32) -> Option<u32> {
        let nearest = self.visits(cell).take(earlier as usize + 1).last();
        nearest.or_else(|| self.goes_by_rows().then(|| self.steps_at(cell).start - 1))
    }

    /// The last of the run of steps, from this one on, that stay on one cell.
    pub fn end_of_cell(&self, step: u32) -> u32 {
        let step = step.max(1).min(self.len());
        (step..self.len()).find(|&at| self.cell_at(at + 1) != self.cell_at(step)).unwrap_or(self.len())
    }

    /// The steps that write any layer of `cell`, in order.
    pub fn writes_to(&self, cell: Cell) -> Vec<u32> {
        let mut steps = Vec::new();
        for layer in 0..self.shape().layers {
            let mut step = self.log.last_write(self.shape().index(cell.layer(layer)));
            // Each layer's writes come newest first, and are merged into place.
            let mut at = 0;
            while step > 0 {
                at += steps[at..].iter().take_while(|&&other| other > step).count();
                steps.insert(at, step);
                step = self.log.overwrites(step);
            }
        }
        steps.reverse();
        steps
    }
}
