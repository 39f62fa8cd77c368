//! A recorded solve: the step list, and the table at any step, looked up rather than replayed.

mod log;
mod places;
mod recorder;
mod step;
mod values;
mod walk;

pub(crate) use recorder::Recorder;
pub use step::{Read, Step, StepKind, Write};

use crate::figure::Figure;
use crate::grid::Shape;

/// States are named by their [`Shape::index`].
pub(crate) struct Trace {
    log: log::Log,
    values: Box<dyn values::Values>,
    walk: walk::Walk,
}

impl Trace {
    pub fn shape(&self) -> Shape {
        self.log.shape
    }

    pub fn len(&self) -> u32 {
        self.log.len()
    }

    pub fn answer(&self) -> Figure {
        self.values.figure(self.len())
    }

    fn written_by(&self, step: u32) -> Option<Figure> {
        (step > 0).then(|| self.values.figure(step))
    }

    /// A state's value once `done` steps are done; `None` while it is unwritten.
    pub fn value(&self, index: usize, done: u32) -> Option<Figure> {
        self.written_by(self.log.writer(index, done))
    }

    /// Like [`Trace::value`], but a state that the method has skipped reads 0, as it would in a program.
    pub fn shown(&self, index: usize, done: u32) -> Option<Figure> {
        self.shown_step(index, done).map(|step| self.values.figure(step))
    }

    /// Only the digits of [`Trace::shown`], which a frame needs by the thousand.
    pub fn shown_digits(&self, index: usize, done: u32) -> Option<String> {
        self.shown_step(index, done).map(|step| self.values.digits(step))
    }

    fn shown_step(&self, index: usize, done: u32) -> Option<u32> {
        Some(self.log.writer(index, done)).filter(|&step| step > 0 || index < self.settled(done))
    }

    /// Like [`Trace::value`], on the scale that cells are coloured on.
    #[inline]
    pub fn weight(&self, index: usize, done: u32) -> Option<u32> {
        let step = self.log.writer(index, done);
        (step > 0).then(|| self.values.weight(step))
    }

    pub fn greatest_weight(&self) -> u32 {
        self.values.greatest_weight()
    }

    /// The first step at which the modulus changes a value.
    pub fn first_reduced(&self) -> Option<u32> {
        self.values.first_reduced()
    }

    /// How many states the method has got to after `done` steps. They will not change again, and the
    /// unwritten ones among them were skipped because nothing reaches them. A walk settles none.
    pub fn settled(&self, done: u32) -> usize {
        match done {
            0 => 0,
            _ if self.is_walk() => 0,
            _ if done >= self.len() => self.shape().states(),
            _ => self.log.focus(done) + 1,
        }
    }

    /// The finished table at four bytes a state: enough to tell later which entries an edit changed.
    pub fn fingerprints(&self) -> Vec<u32> {
        self.values.fingerprints(&self.log.last_write)
    }

    pub fn differs_from(&self, fingerprints: &[u32]) -> Vec<bool> {
        self.values.differ(&self.log.last_write, fingerprints)
    }
}
