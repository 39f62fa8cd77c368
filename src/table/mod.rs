//! A table with its history: the step list, and every entry at any step, looked up rather than replayed.
//! It is all that the player and the exports need, and it knows no problem and no input.

mod log;
mod places;
mod recorder;
mod rows;
mod step;
mod text;
mod unpacking;
mod values;
pub(crate) mod view;
mod walk;

pub(crate) use recorder::Recorder;
pub(crate) use rows::{Keep, RowRecorder};
pub(crate) use step::WorkedTerm;
pub use step::{Read, Step, StepKind, Write};

use std::cell::OnceCell;
use std::sync::Arc;

use crate::arithmetic::{Stored, Value, Word};
use crate::recurrence::{Recurrence, Shared, Term};
use crate::shape::{Axis, Shape, State};

/// What a table is before anything is written in it.
pub(crate) struct Frame {
    pub shape: Shape,
    pub axes: [Axis; 2],
    /// A 1 for each cell that holds one, row by row.
    pub obstacles: Option<Arc<[u8]>>,
    /// What each state holds from the start, in a program's own table. Empty for any other.
    pub held: Vec<String>,
    /// Whether some of its states are no entries, and so hold nothing at all.
    pub has_gaps: bool,
}

impl Frame {
    pub fn of(recurrence: &dyn Recurrence) -> Frame {
        Frame {
            shape: recurrence.shape(),
            axes: recurrence.axes(),
            obstacles: recurrence.obstacles(),
            held: Vec::new(),
            has_gaps: recurrence.expressions().is_some_and(|expressions| expressions.has_gaps()),
        }
    }
}

/// Where a step's reads come from when it is shown.
pub(crate) enum Reads {
    /// They are worked out again from the rule, so none is stored.
    ByRule(Shared),
    /// Brute force never reads its table, so the rule only tells what blocked a step.
    Never(Shared),
    /// Each was noted as it happened.
    Noted,
}

/// States are named by their [`Shape::index`].
pub(crate) struct Table {
    pub frame: Frame,
    reads: Reads,
    log: log::Log,
    values: Box<dyn values::Values>,
    walk: walk::Walk,
    /// For each state, whether the last edit changed its final value. Empty if there was no edit.
    changed: Vec<bool>,
    greatest_weight: OnceCell<u32>,
    obstacle_count: OnceCell<usize>,
    goes_by_rows: OnceCell<bool>,
    /// The terms of the step that reads the answer off, and how many they stand for.
    answer_terms: OnceCell<(Vec<Term>, usize)>,
}

impl Table {
    fn new(frame: Frame, reads: Reads, log: log::Log, values: Box<dyn values::Values>) -> Table {
        Table {
            frame,
            reads,
            log,
            values,
            walk: walk::Walk::default(),
            changed: Vec::new(),
            greatest_weight: OnceCell::new(),
            obstacle_count: OnceCell::new(),
            goes_by_rows: OnceCell::new(),
            answer_terms: OnceCell::new(),
        }
    }

    /// One with no steps, which holds nothing but an answer.
    pub fn without_steps(frame: Frame, answer: impl Stored) -> Table {
        Table::new(frame, Reads::Noted, log::Log::in_order(0), Box::new(vec![answer]))
    }

    pub fn shape(&self) -> Shape {
        self.frame.shape
    }

    pub fn len(&self) -> u32 {
        self.log.len()
    }

    /// The last step's result.
    pub fn answer(&self) -> Value {
        if let Reads::Never(recurrence) = &self.reads
            && let Some(expressions) = recurrence.expressions()
        {
            return expressions.value(None).value();
        }
        self.values.value(self.len())
    }

    fn written_by(&self, step: u32) -> Option<Value> {
        (step > 0).then(|| self.values.value(step))
    }

    /// A state's value once `done` steps are done; `None` while it is unwritten.
    pub fn value(&self, index: usize, done: u32) -> Option<Value> {
        self.written_by(self.log.writer(index, done))
    }

    /// A state's last value, in a table whose rules choose.
    pub fn word(&self, index: usize) -> Option<Word> {
        self.values.word(self.log.last_write(index))
    }

    /// In a table of counts: whether an entry ends up with any, though its remainder may be 0.
    pub fn counts_any(&self, entry: State) -> bool {
        self.values.weight(self.log.last_write(self.shape().index(entry))) > 0
    }

    /// Like [`Table::value`], but a state that the method has skipped holds nothing, as it would in a program.
    pub fn shown(&self, index: usize, done: u32) -> Option<Value> {
        self.shown_step(index, done, self.settled(done)).map(|step| self.values.value(step))
    }

    fn shown_step(&self, index: usize, done: u32, settled: usize) -> Option<u32> {
        let step = self.log.writer(index, done);
        if step > 0 || index < settled { Some(step) } else { None }
    }

    /// The first step at which the modulus changes a value.
    pub fn first_reduced(&self) -> Option<u32> {
        self.values.first_reduced()
    }

    /// Whether the steps visit the cells row by row, and never go back.
    fn goes_by_rows(&self) -> bool {
        *self.goes_by_rows.get_or_init(|| !self.is_walk() && !self.frame.has_gaps && self.log.is_in_order())
    }

    /// How many states a method that goes by rows has got to after `done` steps. They will not change
    /// again, and the unwritten ones among them were skipped because nothing reaches them.
    fn settled(&self, done: u32) -> usize {
        if done == 0 || !self.goes_by_rows() {
            0
        } else if done >= self.len() {
            self.shape().states()
        } else {
            self.log.focus(done) + 1
        }
    }

    /// The finished table at four bytes a state: enough to tell later which entries an edit changed.
    pub fn fingerprints(&self) -> Vec<u32> {
        self.values.fingerprints(&self.log, self.shape().states())
    }

    pub fn mark_changes_from(&mut self, fingerprints: &[u32]) {
        self.changed = self.values.differ(&self.log, fingerprints);
    }
}
