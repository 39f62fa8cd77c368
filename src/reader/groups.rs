//! Finds the lines of numbers that stand together, for kinds whose lines differ in length.

use std::ops::Range;

use super::blanks::{at_an_end, is_gappy_row};
use super::draft::{decimal_comma, empty_field};
use super::format::GridFormat;
use super::lines::{Section, sections};
use super::words::{fields, natural};
use crate::refusal::{Cause, excerpt};

pub(crate) struct Group<'a> {
    /// Slices of the text.
    pub lines: Vec<&'a str>,
    /// Whether it follows a heading such as `Sample input 1`.
    pub is_headed: bool,
    /// The lines under the heading for its output, if one follows.
    pub answers: Vec<&'a str>,
    /// A spreadsheet's blank cell that leaves the first row looking like a size line.
    pub blank: Option<Cause>,
}

/// Lines that reach into `taken`, which is in order, are passed over.
pub(crate) fn groups<'a>(text: &'a str, taken: &[Range<usize>]) -> Result<Vec<Group<'a>>, Cause> {
    let mut groups: Vec<Group> = Vec::new();
    let (mut is_headed, mut is_answer) = (false, false);
    for section in sections(&GridFormat::RAGGED, text, taken)? {
        let rows = match section {
            Section::Rows(rows) => rows,
            Section::Input => {
                (is_headed, is_answer) = (true, false);
                continue;
            }
            Section::Answer { is_heading } => {
                (is_headed, is_answer) = (false, is_heading);
                continue;
            }
        };
        let mut lines: Vec<&str> = rows.iter().map(|row| row.text).collect();
        if is_answer && rows[0].fields == 1 {
            let count = 1 + rows[1..].iter().take_while(|row| !row.after_gap && row.fields == 1).count();
            let answers = lines.drain(..count).collect();
            if let Some(group) = groups.last_mut() {
                group.answers = answers;
            }
        }
        if !lines.is_empty() {
            let is_gappy = rows[0].fields > 1 && is_gappy_row(&rows[0], &rows[1..]);
            let blank = if is_gappy { at_an_end(&rows) } else { None };
            groups.push(Group { lines, is_headed, answers: Vec::new(), blank });
        }
        (is_headed, is_answer) = (false, false);
    }
    Ok(groups)
}

/// A whole number of either sign. `None` too if it is past what the type holds.
pub(crate) fn integer(field: &str) -> Option<i32> {
    match field.strip_prefix('-') {
        Some(digits) => i32::try_from(natural(digits)?).ok().map(|size| -size),
        None => i32::try_from(natural(field)?).ok(),
    }
}

/// Refuses a line in which a number has been lost or cut in two. Only where no count would show that.
pub(crate) fn check_line(line: &str, row: u32) -> Result<(), Cause> {
    if let Some(col) = empty_field(line) {
        return Err(Cause::EmptyValue { row, col });
    }
    let has_thousands = |field: &&str| field.len() == 3 && field.starts_with('0') && natural(field).is_some();
    let grouped = fields(line).skip(1).find(has_thousands).filter(|_| line.contains(','));
    match decimal_comma(line).map(|(_, value)| value).or(grouped) {
        Some(value) => Err(Cause::CommaInNumber { value: excerpt(value) }),
        None => Ok(()),
    }
}
