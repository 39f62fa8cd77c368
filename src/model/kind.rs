//! A kind of input, such as a grid or two words. All that depends only on the kind is written once, behind this.

use std::panic::RefUnwindSafe;

use fastrand::Rng;

use super::{Input, Judge, Spec, Statement};
use crate::reader::format::GridFormat;
use crate::reader::{Form, Span};
use crate::refusal::Cause;
use crate::shape::{Cell, Size};

/// A kind ignores the edits that are not its own.
#[derive(Clone)]
pub(crate) enum Edit {
    /// Sets every cell on the line between two, since a fast drag skips some.
    Paint {
        from: Cell,
        to: Cell,
        value: u32,
    },
    Resize {
        rows: u32,
        cols: u32,
    },
    /// New text for one of the kind's [`fields`](InputKind::fields).
    Field {
        index: usize,
        text: String,
    },
    /// New text for a label on one of the table's axes.
    Label {
        axis: Direction,
        position: usize,
        text: String,
    },
    /// New text for the number in a cell.
    Cell {
        cell: Cell,
        text: String,
    },
    Modulus(bool),
    Judge(String),
    /// From this seed.
    Random(u32),
    Clear,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Rows,
    Cols,
}

/// What is known of an input before it is read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context {
    /// Overrides what the text's form implies.
    pub modulus: Option<bool>,
    /// It is kept, unless the text is plainly another judge's.
    pub judge: Option<&'static Judge>,
}

/// A capability of a kind that is no grid, though each cell of its table has a number of the input.
pub(crate) struct NumberCells {
    /// Whether its columns can be resized, and not only its rows.
    pub has_free_width: bool,
}

/// The inputs in a text. Each is checked, and so takes memory, only when it is asked for.
pub(crate) struct Samples<'a> {
    pub spans: Vec<Span>,
    pub inputs: Box<dyn Iterator<Item = Result<(Input, Form), Cause>> + 'a>,
    /// For each, its answer or that it has none, where that is known without searching the text around it.
    pub answers: Vec<Option<Option<String>>>,
    /// Later ones that could not be read.
    pub unread: usize,
}

impl<'a> Samples<'a> {
    pub fn new(
        spans: Vec<Span>,
        inputs: impl Iterator<Item = Result<(Input, Form), Cause>> + 'a,
    ) -> Samples<'a> {
        Samples { spans, inputs: Box::new(inputs), answers: Vec::new(), unread: 0 }
    }
}

pub(crate) trait InputKind: Sync + RefUnwindSafe {
    /// Its type's, which is also that of the part of the built engine that holds its reader.
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap_or_default()
    }

    /// Refuses what the kind cannot hold, and gives the size of the board or table.
    fn check(&self, input: &Input) -> Result<Size, Cause>;

    fn dimensions(&self, input: &Input) -> Vec<u32>;

    /// Whether there is a table to step through at all.
    fn has_steps(&self, _input: &Input) -> bool {
        true
    }

    /// Set for a grid, whose cells are edited one by one.
    fn grid_format(&self) -> Option<&GridFormat> {
        None
    }

    fn number_cells(&self) -> Option<NumberCells> {
        None
    }

    /// Drops whatever the input's new judge has no place for.
    fn fit_to_judge(&self, input: Input) -> Input {
        input
    }

    // The reader.

    /// `text` has been prepared. There is at least one sample.
    fn read<'a>(&'a self, spec: &'static Spec, text: &'a str, context: Context)
    -> Result<Samples<'a>, Cause>;

    // The editor.

    fn edit(&self, input: &Input, edit: Edit) -> Result<Input, Cause>;

    /// The text in each of the editor's fields; `None` for one that is too long to type in.
    fn fields(&self, _input: &Input) -> Vec<Option<String>> {
        Vec::new()
    }

    // The link code, which is a stored format.

    fn code(&self, input: &Input) -> String;

    fn decode(&self, spec: &'static Spec, code: &str, context: Context) -> Result<Input, Cause>;

    // The generator. What it gives may pass the judge's limits, so callers ask `Statement::allows`.

    /// The plainest input of this size, on which brute force has the most to do.
    fn costliest(&self, statement: Statement, size: u32) -> Option<Input>;

    fn edge_cases(&self, statement: Statement, size: u32) -> Vec<Input>;

    fn random(&self, statement: Statement, size: u32, rng: &mut Rng) -> Option<Input>;

    /// The last few that a program is tried on, as large as can be waited for.
    fn largest(&self, statement: Statement, rng: &mut Rng) -> Vec<Input>;

    /// One that can be worked by hand, for a practice level from 1 to 3.
    fn for_practice(&self, statement: Statement, level: u32, seed: u32) -> Option<Input>;

    // The shrinker.

    /// Inputs that are one step smaller or simpler, boldest first. They are made one at a time, as asked for.
    fn smaller(&'static self, input: Input) -> Box<dyn Iterator<Item = Input>>;
}
