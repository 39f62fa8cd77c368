//! A method's only way to the table, so that steps and table cannot disagree.

use super::log::{Log, Role};
use super::walk::Walk;
use super::{Frame, Reads, StepKind, Table};
use crate::arithmetic::Stored;
use crate::shape::{Cell, Heading, Shape, State};

pub(crate) struct Recorder<A> {
    shape: Shape,
    log: Log,
    /// One for each step, after a first that unwritten states read as.
    values: Vec<A>,
    walk: Walk,
}

impl<A: Stored> Recorder<A> {
    /// `steps` is an estimate: growing by doubling would waste memory on large tables.
    #[inline(always)]
    pub fn new(shape: Shape, steps: usize, unwritten: A) -> Recorder<A> {
        let mut values = Vec::with_capacity(steps + 1);
        values.push(unwritten);
        Recorder { shape, log: Log::new(shape.states(), steps), values, walk: Walk::default() }
    }

    #[inline(always)]
    pub fn read(&self, state: State) -> &A {
        &self.values[self.log.last_write(self.shape.index(state)) as usize]
    }

    #[inline(always)]
    pub fn is_written(&self, state: State) -> bool {
        self.log.last_write(self.shape.index(state)) > 0
    }

    #[inline(always)]
    pub fn steps(&self) -> u32 {
        self.log.len()
    }

    /// Gives the next step its parent. A depth-first method calls this once for every step.
    #[inline(always)]
    pub fn descend(&mut self, parent: u32) -> &mut Recorder<A> {
        self.walk.parents.push(parent);
        self
    }

    /// A whole step: `state` is found in the cache.
    pub fn hit(&mut self, state: State) {
        self.pass(StepKind::Hit, state);
        self.walk.note_hit(self.shape, state, self.log.len());
    }

    /// For a table of [`Reads::Noted`]: the next step reads `state`.
    pub fn note_read(&mut self, state: State, heading: Option<Heading>) {
        self.log.note(self.shape.index(state), Role::read(heading));
    }

    pub fn note_blocker(&mut self, cell: Cell) {
        self.log.note(self.shape.index(cell.layer(0)), Role::Blocker);
    }

    /// Ends a step by writing the state in focus.
    #[inline(always)]
    pub fn write(&mut self, kind: StepKind, focus: State, value: A) {
        let index = self.shape.index(focus);
        self.log.close_step(kind, index, Some(index));
        self.values.push(value);
    }

    /// Ends a step by writing another state.
    pub fn write_to(&mut self, kind: StepKind, focus: State, target: State, value: A) {
        self.log.note(self.shape.index(target), Role::Target);
        self.log.close_step(kind, self.shape.index(focus), Some(self.shape.index(target)));
        self.values.push(value);
    }

    /// Ends a step that writes nothing.
    pub fn pass(&mut self, kind: StepKind, focus: State) {
        self.conclude(kind, focus, self.values[0].clone());
    }

    /// Ends a step whose result has no place in the table.
    #[inline(always)]
    pub fn conclude(&mut self, kind: StepKind, focus: State, result: A) {
        self.log.close_step(kind, self.shape.index(focus), None);
        self.values.push(result);
    }

    /// The recording has reached its limit before the answer.
    pub fn cut_short(&mut self) {
        self.walk.is_cut_short = true;
    }

    /// The last step's result is the answer.
    pub fn finish(self, frame: Frame, reads: Reads) -> Table {
        Table { walk: self.walk, ..Table::new(frame, reads, self.log, Box::new(self.values)) }
    }
}
