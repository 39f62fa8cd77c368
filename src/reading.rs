//! From pasted text to a problem's input, its expected answer, and the other problems that the text may be meant for.

use crate::model::{Input, Judge, Samples, Spec, Statement};
use crate::problems::Problem;
use crate::reader::format::Layout;
use crate::reader::{self, Form, MAX_SAMPLES};
use crate::refusal::{Cause, Refusal};

/// A few characters can describe a board of four million cells, so the samples kept are capped by area too.
const MAX_CELLS_KEPT: usize = 8_000_000;

/// An input, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    pub board: Input,
    /// The answer that came with the text, in decimal.
    pub expected: Option<String>,
    /// The text's later inputs.
    pub others: Vec<Reading>,
    /// Later inputs that were unreadable or too many.
    pub(crate) left_out: usize,
    pub(crate) form: Form,
    /// A problem that the text was more likely meant for, though it is valid here.
    pub(crate) likelier: Option<Problem>,
}

/// What is known of a text beforehand.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context {
    /// Overrides what the text's form implies.
    pub modulus: Option<bool>,
    /// It is kept, unless the input breaks its limits and keeps another judge's.
    pub judge: Option<&'static Judge>,
}

/// Reads an input as people copy it. `docs/input.md` lists the forms.
pub fn read(problem: Problem, text: &str) -> Result<Reading, Refusal> {
    read_in(Context::default(), problem, text)
}

/// A text that is known to be sound, such as an example, as this judge's input.
pub(crate) fn read_for(statement: Statement, text: &str) -> Option<Input> {
    Some(statement.adopt(read_prepared(Context::default(), statement.spec, text).ok()?.board))
}

pub(crate) fn read_in(context: Context, problem: Problem, text: &str) -> Result<Reading, Refusal> {
    let (spec, text) = (problem.spec(), reader::prepare(text)?);
    let others = Problem::ALL.iter().copied().filter(|&other| other != problem);
    match read_prepared(context, spec, &text) {
        Ok(mut reading) => {
            reading.likelier = others.clone().find(|other| looks_like(&reading.board, other.spec()));
            Ok(reading)
        }
        Err(cause) if cause.rules_out_other_problems() => Err(cause.into()),
        // Searching a huge text once for each problem would only delay the refusal.
        Err(cause @ (Cause::NoBoard | Cause::PuddlesForm)) if text.len() > 1 << 20 => Err(cause.into()),
        Err(cause @ (Cause::WordCount { .. } | Cause::TooFewNumbers { .. })) if text.len() > 1 << 16 => {
            Err(cause.into())
        }
        Err(cause) => {
            let fitting = others.map(Problem::spec).filter(|other| fits(other, &text, &cause));
            // The fewer values a problem allows, the more it means that the text fits it.
            let fits = fitting.min_by_key(|other| other.kind.grid_format().map(|format| format.max_value));
            Err(Refusal { cause, fits: fits.map(|other| other.id) })
        }
    }
}

/// Whether a text that was refused for `cause` is a board of this other problem.
fn fits(other: &'static Spec, text: &str, cause: &Cause) -> bool {
    let Some(format) = other.kind.grid_format() else { return false };
    // Rows that miss their size line are at fault in any problem, unless they are coordinates.
    let is_miscounted = matches!(cause, Cause::RowCount { .. });
    if is_miscounted && format.layout != Layout::Coordinates {
        return false;
    }
    read_prepared(Context::default(), other, text).is_ok_and(|it| match it.form {
        Form::Coordinates => true,
        // Almost any line of numbers is a board of one row, which is no sign of what was meant.
        form => !is_miscounted && (form == Form::Sized || it.board.rows() > 1),
    })
}

/// Nothing but 0 and 1, from a 0, is a map of walls sooner than a board of numbers.
fn looks_like(board: &Input, other: &Spec) -> bool {
    let (Some(own), Some(format)) = (board.spec.kind.grid_format(), other.kind.grid_format()) else {
        return false;
    };
    format.has_obstacles
        && format.layout == own.layout
        && board.rows() >= format.min_side
        && board.cells()[0] == 0
        && board.cells().iter().all(|&value| value <= 1)
}

fn read_prepared(context: Context, spec: &'static Spec, text: &str) -> Result<Reading, Cause> {
    let Samples { spans, inputs } = spec.kind.read(spec, text, context.modulus)?;
    let mut readings = inputs.take(MAX_SAMPLES).enumerate().map(|(index, found)| {
        let (input, form) = found?;
        let (board, expected) =
            (with_likeliest_judge(input, context.judge), reader::expected(text, &spans, index));
        Ok::<_, Cause>(Reading { board, expected, others: Vec::new(), left_out: 0, form, likelier: None })
    });
    let mut first = readings.next().ok_or(Cause::NoBoard)??;
    let mut cells = 0;
    while cells < MAX_CELLS_KEPT
        && let Some(next) = readings.next()
    {
        if let Ok(reading) = next {
            cells += reading.board.cells().len();
            first.others.push(reading);
        }
    }
    first.left_out = spans.len() - 1 - first.others.len();
    Ok(first)
}

/// Judges that take the same form are told apart only by choice. Where forms differ, the text shows which is meant.
fn with_likeliest_judge(input: Input, open: Option<&'static Judge>) -> Input {
    let input = Input { chosen_judge: open, ..input };
    let current = input.judge();
    let suits = |judge: &Judge| (judge.limits)(&input).is_none();
    let is_other_form = |judge: &Judge| judge.call.is_some() != current.call.is_some();
    match input.spec.judges.iter().find(|judge| is_other_form(judge) && suits(judge) && !suits(current)) {
        Some(judge) => Input { chosen_judge: Some(judge), ..input },
        None => input,
    }
}
