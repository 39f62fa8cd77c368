//! Why an input was not accepted. Places count from 1 here, since they are meant for people.

use serde::Serialize;
use thiserror::Error;

use crate::shape::Cell;

/// Of a text that is read, or a table that is copied.
pub(crate) const MAX_MEGABYTES: usize = 32;

/// Names the cause and the place, in English, through `Display`.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{cause}{}", fits.first().map(|id| format!("; it fits {id}")).unwrap_or_default())]
pub struct Refusal {
    pub(crate) cause: Cause,
    /// The ids of other problems that accept the same text, likeliest first.
    pub(crate) fits: Vec<&'static str>,
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Refusal {
        Refusal { cause, fits: Vec::new() }
    }
}

/// The page has its own words for each of these, in each language.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Cause {
    #[error("a side may be at most {most}")]
    TooLarge { most: u32, exact: bool },
    #[error("a side must be at least {least}")]
    TooSmall { least: u32 },
    #[error("the board must be square, not {rows} rows by {cols} columns")]
    NotSquare { rows: u32, cols: u32 },
    #[error("row {row}, column {col} holds {value:?}, not a whole number from 0 to {most}")]
    BadValue { row: u32, col: u32, value: String, most: u8 },
    #[error("row {row}, column {col} is empty")]
    EmptyValue { row: u32, col: u32 },
    #[error("the size calls for {expected} values, but there are {found}")]
    ValueCount { expected: usize, found: usize },
    #[error("the size says {expected} rows, but there are {found}")]
    RowCount { expected: u32, found: usize },
    #[error("row {row} has {found} values, not {expected}")]
    RowLength { row: u32, expected: u32, found: usize },
    #[error("the size {value:?} is not a whole number")]
    BadSize { value: String },
    #[error("the size line should hold {expected} of the sides, not {found}")]
    SizeLine { expected: usize, found: usize },
    #[error("no board was found")]
    NoBoard,
    #[error("two words are needed, but there are {found}")]
    WordCount { found: usize },
    #[error("{value:?} is no letter or digit")]
    BadLetter { value: String },
    #[error("a word or list may be at most {most} long")]
    TooLong { most: u32 },
    #[error("number {position}, {value:?}, is not a whole number from {least} to {most}")]
    BadNumber { position: usize, value: String, least: i32, most: i32 },
    #[error("{value:?} is not a whole number from {least} to {most}")]
    BadParameter { value: String, least: i32, most: i32 },
    #[error("{value:?} has a comma in a number")]
    CommaInNumber { value: String },
    #[error("no numbers were found")]
    NoNumbers,
    #[error("the items have no total beside them")]
    NoTotal,
    #[error("the first line should hold {expected} numbers, not {found}")]
    CountLine { expected: usize, found: usize },
    #[error("the first line says {expected} numbers, but there are {found}")]
    ItemCount { expected: u32, found: usize },
    #[error("without a modulus, the counts are too long")]
    NeedsModulus,
    #[error("one word is needed, but there are {found}")]
    NotOneWord { found: usize },
    #[error("at least {least} numbers are needed, but there are {found}")]
    TooFewNumbers { least: usize, found: usize },
    #[error("row {row} begins with {found}, but the row before ends with {expected}")]
    RowsDoNotMeet { row: usize, expected: i32, found: i32 },
    #[error("expected m, n, [[column, row], ...]")]
    PuddlesForm,
    #[error("puddle {number}, [{value}], is not two whole numbers")]
    BadPuddle { number: usize, value: String },
    #[error("puddle {number}, [{x}, {y}], is outside {cols} columns by {rows} rows{}",
        if *swapped { "; it fits as [row, column]" } else { "" })]
    PuddleOutside { number: usize, x: String, y: String, cols: u32, rows: u32, swapped: bool },
    #[error("a bracket on line {line} is never closed")]
    Unclosed { line: usize },
    #[error("{value:?} on line {line} is in a list but in none of its rows")]
    Stray { line: usize, value: String },
    #[error("brackets on line {line} nest more than {most} deep")]
    TooDeep { line: usize, most: usize },
    #[error("the text is over {megabytes} MB")]
    TooMuchText { megabytes: usize },
    #[error("the text has over {megabytes} MB of words")]
    TooManyWords { megabytes: usize },
    #[error("the text has over {most} lines or list items")]
    TooManyParts { most: usize },
    #[error("the table is over {megabytes} MB as text")]
    TableTooLong { megabytes: usize },
    #[error("no recurrence was found")]
    NoRecurrence,
    #[error("a recurrence may have at most {most} characters")]
    RecurrenceTooLong { most: usize },
    #[error("the link is from a newer version, v={version}")]
    NewerLink { version: String },
    #[error("the link's {key} cannot be {value:?}")]
    BadLinkValue { key: &'static str, value: String },
    #[error("the link's board is cut short or damaged")]
    DamagedBoard,
    #[error("the link's lesson is cut short or damaged")]
    DamagedLesson,
}

impl Cause {
    /// Whether the text is at fault whatever it was meant for.
    pub fn rules_out_other_problems(&self) -> bool {
        use Cause::*;
        matches!(self, TooLarge { .. } | TooLong { .. } | TooDeep { .. } | TooManyParts { .. })
    }

    pub fn bad_value(cell: Cell, value: &str, most: u8) -> Cause {
        Cause::BadValue { row: cell.row + 1, col: cell.col + 1, value: excerpt(value), most }
    }
}

/// Enough of the user's text to recognise it by.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
