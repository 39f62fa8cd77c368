//! The rules of a typed recurrence, which are any expressions rather than terms to be combined.

use crate::arithmetic::Whole;
use crate::shape::State;

/// With no entry, each speaks of the answer.
pub(crate) trait Expressions {
    fn value(&self, entry: Option<State>) -> Whole;

    fn working(&self, entry: Option<State>) -> Working;

    fn has_entry(&self, state: State) -> bool;

    /// Whether any state of its shape is no entry.
    fn has_gaps(&self) -> bool;
}

/// How a value came about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Working {
    /// Of the text, counted from 1.
    pub line: u32,
    pub pieces: Vec<Piece>,
    /// Those in the formula first. Each has whether it won a max or min.
    pub reads: Vec<(State, bool)>,
    /// It may be more than are listed.
    pub read_count: usize,
}

/// A part of a formula: a text, or the place of one of the reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub text: String,
    pub read: Option<usize>,
}
