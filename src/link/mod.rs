//! Links, the product's stored format. They are read and written here, and nowhere else.

mod keys;
pub(crate) mod lesson;

pub(crate) use keys::{Keys, Panel, Tab};

use crate::methods::Method;
use crate::model::{Context, Input};
use crate::problems::{Problem, typed};
use crate::reading::read_alone;
use crate::refusal::{Cause, Refusal};
use crate::shape::Cell;

/// The newest that this release reads.
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    pub problem: Problem,
    /// `None` if the link names only a problem.
    pub board: Option<Input>,
    pub method: Method,
    /// Steps of that method done. It may be past the last step, and `end` is `u32::MAX`.
    pub step: Option<u32>,
    pub cell: Option<Cell>,
    /// Without the input's text or code, and with any answer that came with the text.
    pub(crate) keys: Keys,
}

impl Link {
    /// Reads the part of an address after `#`. Keys that it does not know are ignored.
    pub fn parse(fragment: &str) -> Result<Link, Refusal> {
        let (mut keys, fault) = Keys::read(fragment);
        if let Some(cause) = fault {
            return Err(cause.into());
        }
        let (problem, judge) = (keys.problem.unwrap_or(Problem::ALL[0]), keys.named_judge());
        let Keys { modulus, step, cell, .. } = keys;
        let board = match (keys.code.take(), keys.text.take()) {
            (Some(code), _) => {
                Some(problem.spec().kind.decode(problem.spec(), &code, Context { modulus, judge })?)
            }
            (None, Some(text)) => {
                let reading = read_alone(Context { modulus, judge }, problem, &text)?;
                keys.expected = keys.expected.or(reading.expected);
                Some(reading.board)
            }
            (None, None) if problem == Problem::Typed => {
                keys.rule.as_deref().map(|text| typed::input_of(text, "")).transpose()?
            }
            (None, None) => None,
        };
        if let (Some(cell), Some(input)) = (cell, &board)
            && problem != Problem::Typed
            && !input.size.contains(cell)
        {
            return Err(Cause::BadLinkValue {
                key: "cell",
                value: format!("{},{}", cell.row + 1, cell.col + 1),
            }
            .into());
        }
        Ok(Link { problem, board, method: keys.method.unwrap_or(Method::Table), step, cell, keys })
    }
}

/// The link with an input's code added. Its other keys stay as they are, even one that makes no sense.
pub(crate) fn with_code(fragment: &str, code: &str) -> String {
    format!("{fragment}&board={code}")
}
