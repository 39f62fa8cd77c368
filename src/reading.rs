//! From pasted text to a problem's input, its expected answer, and the other problems that the text may be meant for.

use crate::model::{Context, Input, Samples, Spec, Statement};
use crate::problems::Problem;
use crate::reader::format::Layout;
use crate::reader::{self, Form, MAX_SAMPLES};
use crate::refusal::{Cause, Refusal};

/// A few characters can describe a board of four million cells, so the samples kept are capped by area too.
const MAX_CELLS_KEPT: usize = 8_000_000;
/// Searching a longer text once for each other problem would only delay the answer. These are in bytes.
const MAX_TRIED_AS_BOARD: usize = 1 << 20;
const MAX_TRIED_AS_LISTS: usize = 1 << 16;
/// Of other problems that have no grid.
const MAX_OFFERS: usize = 3;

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
    /// Problems that the text was more likely meant for, though it is valid here.
    pub(crate) likelier: Vec<Problem>,
}

/// Reads an input as people copy it. `docs/input.md` lists the forms.
pub fn read(problem: Problem, text: &str) -> Result<Reading, Refusal> {
    read_in(Context::default(), problem, text)
}

/// A text that is known to be sound, such as an example, as this judge's input.
pub(crate) fn read_for(statement: Statement, text: &str) -> Option<Input> {
    let input = read_prepared(statement.context(), statement.spec, text).ok()?.board;
    if input.is_for(&[statement.judge.id]) { Some(input) } else { input.for_judge(statement.judge.id).ok() }
}

/// The same without trying other problems' readers, which the page may not have fetched.
pub(crate) fn read_alone(context: Context, problem: Problem, text: &str) -> Result<Reading, Refusal> {
    let mut reading = read_prepared(context, problem.spec(), &reader::prepare(text)?)?;
    reading.likelier.extend(likelier_board(&reading.board));
    Ok(reading)
}

fn likelier_board(board: &Input) -> Option<Problem> {
    Problem::ALL.iter().copied().find(|&other| other != board.problem() && looks_like(board, other.spec()))
}

pub(crate) fn read_in(context: Context, problem: Problem, text: &str) -> Result<Reading, Refusal> {
    let (spec, text) = (problem.spec(), reader::prepare(text)?);
    let others = Problem::ALL.iter().copied().filter(|&other| other != problem);
    let in_own_form =
        others.clone().filter(|other| text.len() <= MAX_TRIED_AS_LISTS && is_in_form_of(other.spec(), &text));
    match read_prepared(context, spec, &text) {
        Ok(mut reading) => {
            reading.likelier.extend(likelier_board(&reading.board));
            if reading.form == Form::Free {
                reading.likelier.extend(in_own_form.take(MAX_OFFERS));
            }
            Ok(reading)
        }
        Err(cause) if cause.rules_out_other_problems() => Err(cause.into()),
        Err(cause) => {
            let has_found_rows =
                spec.kind.grid_format().is_some() && !matches!(cause, Cause::NoBoard | Cause::PuddlesForm);
            let boards = others.clone().filter(|_| has_found_rows || text.len() <= MAX_TRIED_AS_BOARD);
            // The fewer shapes and values a problem allows, the more it means that the text fits it.
            let leeway = |other: &Problem| {
                other
                    .spec()
                    .kind
                    .grid_format()
                    .map(|format| (!format.has_obstacles && !format.is_square(), format.max_value))
            };
            let board = boards.filter(|other| fits(other.spec(), &text, &cause)).min_by_key(leeway);
            let mut fitting: Vec<Problem> = in_own_form.take(MAX_OFFERS).collect();
            if let Some(board) = board {
                fitting.insert(if spec.kind.grid_format().is_some() { 0 } else { fitting.len() }, board);
            }
            Err(Refusal { cause, fits: fitting.into_iter().map(Problem::id).collect() })
        }
    }
}

/// Whether the text is just what one of the judges of a problem that has no grid could send.
fn is_in_form_of(other: &'static Spec, text: &str) -> bool {
    let is_judges =
        |it: Reading| it.form == Form::Plain && it.board.judge().breach_before_solving(&it.board).is_none();
    other.kind.grid_format().is_none() && read_prepared(Context::default(), other, text).is_ok_and(is_judges)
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
    let Samples { spans, inputs, answers, unread } = spec.kind.read(spec, text, context)?;
    let mut readings = inputs.take(MAX_SAMPLES).enumerate().map(|(index, found)| {
        let (board, form) = found?;
        let known = answers.get(index).cloned().flatten();
        let expected = known.unwrap_or_else(|| reader::expected(text, &spans, index));
        Ok::<_, Cause>(Reading {
            board,
            expected,
            others: Vec::new(),
            left_out: 0,
            form,
            likelier: Vec::new(),
        })
    });
    let mut first = readings.next().ok_or(Cause::NoBoard)??;
    let mut cells = 0;
    while cells < MAX_CELLS_KEPT
        && let Some(next) = readings.next()
    {
        if let Ok(reading) = next {
            cells += reading.board.cells().len() + reading.board.lists.iter().map(Vec::len).sum::<usize>();
            first.others.push(reading);
        }
    }
    first.left_out = unread + spans.len() - 1 - first.others.len();
    Ok(first)
}
