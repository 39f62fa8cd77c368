//! A method's only way to the table, so that steps and table cannot disagree.

use super::log::{Log, Role};
use super::walk::Walk;
use super::{StepKind, Trace};
use crate::arithmetic::Arithmetic;
use crate::grid::{Cell, Heading, Shape, State};

pub(crate) struct Recorder<A> {
    /// A copy of the log's, which the optimiser can keep in registers.
    shape: Shape,
    log: Log,
    /// One for each step, after a first that unwritten states read as.
    values: Vec<A>,
    walk: Walk,
}

impl<A: Arithmetic> Recorder<A> {
    /// `steps` and `mentions` are estimates: growing by doubling would waste memory on large boards.
    #[inline(always)]
    pub fn new(shape: Shape, steps: usize, mentions: usize) -> Recorder<A> {
        let mut values = Vec::with_capacity(steps + 1);
        values.push(A::nothing());
        Recorder { shape, log: Log::new(shape, steps, mentions), values, walk: Walk::default() }
    }

    #[inline(always)]
    fn value(&self, state: State) -> &A {
        &self.values[self.log.last_write[self.shape.index(state)] as usize]
    }

    /// For deciding whether a step is worth showing; not itself a read.
    pub fn is_reached(&self, state: State) -> bool {
        !self.value(state).is_nothing()
    }

    pub fn is_written(&self, state: State) -> bool {
        self.log.last_write[self.shape.index(state)] > 0
    }

    pub fn steps(&self) -> u32 {
        self.log.len()
    }

    /// Gives the next step its parent. A depth-first method calls this once for every step.
    pub fn descend(&mut self, parent: u32) -> &mut Recorder<A> {
        self.walk.parents.push(parent);
        self
    }

    /// A whole step: `state` is found in the cache.
    pub fn hit(&mut self, state: State) {
        self.read(state, None);
        self.pass(StepKind::Hit, state);
        self.walk.first_hits.resize(self.shape.states(), 0);
        let first = &mut self.walk.first_hits[self.shape.index(state)];
        if *first == 0 {
            *first = self.log.len();
        }
    }

    #[inline(always)]
    pub fn read(&mut self, state: State, heading: Option<Heading>) -> &A {
        self.log.mention(self.shape.index(state), Role::read(heading));
        self.value(state)
    }

    pub fn swept(&mut self, cell: Cell) {
        self.log.mention(self.shape.index(cell.layer(0)), Role::Swept);
    }

    #[inline(always)]
    pub fn blocked_by(&mut self, cell: Cell) {
        self.log.mention(self.shape.index(cell.layer(0)), Role::Blocker);
    }

    /// Ends a step by writing the state in focus.
    #[inline(always)]
    pub fn write(&mut self, kind: StepKind, focus: State, value: A) {
        let index = self.shape.index(focus);
        self.log.close_step(kind, index, Some(index));
        self.values.push(value);
    }

    /// Ends a step by merging `value` into another state.
    pub fn merge_into(&mut self, kind: StepKind, focus: State, target: State, mut value: A) {
        value.merge(self.value(target));
        self.log.mention(self.shape.index(target), Role::Target);
        self.log.close_step(kind, self.shape.index(focus), Some(self.shape.index(target)));
        self.values.push(value);
    }

    /// Ends a step that writes nothing.
    pub fn pass(&mut self, kind: StepKind, focus: State) {
        self.conclude(kind, focus, A::nothing());
    }

    /// Ends a step whose result has no place in the table.
    #[inline(always)]
    pub fn conclude(&mut self, kind: StepKind, focus: State, result: A) {
        self.log.close_step(kind, self.shape.index(focus), None);
        self.values.push(result);
    }

    /// The last step's result is the answer.
    #[inline(always)]
    pub fn finish(self) -> Trace {
        Trace { log: self.log, values: Box::new(self.values), walk: self.walk }
    }

    pub fn finish_walk(mut self, is_whole: bool) -> Trace {
        self.walk.is_cut_short = !is_whole;
        self.finish()
    }
}
