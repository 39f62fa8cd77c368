//! A board as found in text, and the checks that turn it into cells.

use std::ops::Range;

use super::scan::Scan;
use super::words::{fields, has_digit, is_one_of, natural};
use crate::reader::format::{GridFormat, Layout};
use crate::refusal::{Cause, excerpt};
use crate::shape::{Cell, Size};

/// How a text was taken, so that the page can say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Coordinates,
    /// Only `m` and `n`, as LeetCode 62 gives them.
    Open,
    /// A list of rows; for `puddles`, LeetCode 63's.
    List,
    Sized,
    Unsized,
    OneLine,
    /// No grid, and as one of its judges writes it.
    Plain,
    /// No grid, and in a form that could as well be another problem's.
    Free,
}

pub(super) enum Draft<'a> {
    Coordinates { size: Size, puddles: Vec<&'a str> },
    Open { size: Size },
    Grid { stated: Option<Size>, rows: Vec<&'a str>, form: Form },
}

pub(super) struct Found<'a> {
    pub draft: Result<Draft<'a>, Cause>,
    /// Where it starts in the text, sizes included.
    pub start: usize,
    /// Where its list or its lines are.
    pub body: Range<usize>,
}

/// Where an input stands in a text.
#[derive(Clone)]
pub(crate) struct Span {
    /// Sizes and labels included.
    pub start: usize,
    pub body: Range<usize>,
}

/// Cells that fit their format.
pub(crate) struct Grid {
    pub size: Size,
    pub cells: Vec<u8>,
    pub modulus: bool,
}

pub(crate) fn nothing_found(format: &GridFormat) -> Cause {
    if format.layout == Layout::Coordinates { Cause::PuddlesForm } else { Cause::NoBoard }
}

impl Draft<'_> {
    pub fn check(self, format: &GridFormat, modulus: Option<bool>) -> Result<(Grid, Form), Cause> {
        let form = match self {
            Draft::Coordinates { .. } => Form::Coordinates,
            Draft::Open { .. } => Form::Open,
            Draft::Grid { form, .. } => form,
        };
        let modulus = modulus.unwrap_or(!matches!(form, Form::Open | Form::List));
        let size = match &self {
            Draft::Coordinates { size, .. }
            | Draft::Open { size }
            | Draft::Grid { stated: Some(size), .. } => *size,
            Draft::Grid { rows, .. } => measure(format, rows),
        };
        // Ragged rows are a likelier fault than a wrong shape, so they are named first.
        match format.check_size(size, modulus) {
            Err(Cause::NotSquare { .. }) | Ok(()) => {}
            Err(cause) => return Err(cause),
        }
        let cells = match self {
            Draft::Coordinates { puddles, .. } => place(size, &puddles)?,
            Draft::Open { .. } => vec![0; size.area()],
            Draft::Grid { stated, rows, .. } => fill(format, size, &rows, stated.is_some())?,
        };
        format.check_size(size, modulus)?;
        Ok((Grid { size, cells, modulus }, form))
    }
}

/// Where a cell is one character, a row may be written with no spaces.
fn packed<'a>(format: &GridFormat, row: &'a str) -> Option<&'a str> {
    let mut fields = fields(row);
    fields.next().filter(|_| format.max_value <= 9 && fields.next().is_none())
}

pub(super) fn width(format: &GridFormat, row: &str) -> usize {
    packed(format, row).map_or_else(|| fields(row).count(), |field| field.chars().count())
}

/// Goes by the middle width of the first three rows, so that a faulty first row gets the blame.
fn measure(format: &GridFormat, rows: &[&str]) -> Size {
    let mut widths =
        [0, 1, 2].map(|index| rows.get(index).or(rows.first()).map_or(0, |row| width(format, row)));
    widths.sort_unstable();
    Size { rows: rows.len() as u32, cols: widths[1] as u32 }
}

fn fill(format: &GridFormat, size: Size, rows: &[&str], stated: bool) -> Result<Vec<u8>, Cause> {
    let miscounted = (rows.len() != size.rows as usize)
        .then_some(Cause::RowCount { expected: size.rows, found: rows.len() });
    let mut cells = Vec::with_capacity(size.area());
    for (row, text) in (0..size.rows).zip(rows) {
        let found = width(format, text);
        let fits = found == size.cols as usize;
        if !stated || !fits {
            if let Some(col) = empty_field(text).or((!fits && text.starts_with([',', ';'])).then_some(1)) {
                return Err(Cause::EmptyValue { row: row + 1, col });
            }
            if let Some((col, value)) = decimal_comma(text) {
                return Err(Cause::bad_value(Cell { row, col }, value, format.max_value));
            }
        }
        if !fits {
            let all_alike = || rows.iter().all(|other| width(format, other) == found);
            let ragged = Cause::RowLength { row: row + 1, expected: size.cols, found };
            return Err(miscounted.filter(|_| all_alike()).unwrap_or(ragged));
        }
        let mut add = |field: &str| {
            let cell = Cell { row, col: (cells.len() % size.cols as usize) as u32 };
            // A lone `010` is a row of some other problem, not the number ten.
            let value =
                value(format, field).filter(|_| size.cols > 1 || field.len() == 1 || !field.starts_with('0'));
            cells.push(value.ok_or_else(|| Cause::bad_value(cell, field, format.max_value))?);
            Ok(())
        };
        match packed(format, text) {
            Some(field) => field.chars().try_for_each(|character| add(character.encode_utf8(&mut [0; 4])))?,
            None => fields(text).try_for_each(add)?,
        }
    }
    miscounted.map_or(Ok(cells), Err)
}

/// Boxed and out of line, to keep the download small.
#[inline(never)]
fn cells(row: &str, delimiter: char) -> Box<dyn Iterator<Item = &str> + '_> {
    Box::new(row.split(delimiter).map(str::trim_ascii))
}

pub(super) const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];

/// The column of a spreadsheet cell left blank between two others.
pub(super) fn empty_field(row: &str) -> Option<u32> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| row.contains(delimiter))?;
    let inner = row.trim_matches(|character: char| character == delimiter || character.is_whitespace());
    cells(inner, delimiter).position(str::is_empty).map(|index| index as u32 + 1)
}

/// The index and text of a cell such as `1,5`, in a row whose cells something other than commas parts.
pub(super) fn decimal_comma(row: &str) -> Option<(u32, &str)> {
    row.position(",")?;
    let delimiter =
        [';', '\t', '|', '"', ' '].into_iter().find(|&delimiter| row.trim_ascii().contains(delimiter))?;
    let filled = || cells(row, delimiter).filter(|cell| has_digit(cell));
    if filled().nth(1).is_none() || filled().any(|cell| cell.ends_with(',')) {
        return None;
    }
    let is_decimal = |cell: &str| {
        cell.position(",").is_some_and(|at| natural(&cell[..at]).and(natural(&cell[at + 1..])).is_some())
    };
    (0..).zip(filled()).find(|(_, cell)| is_decimal(cell))
}

fn value(format: &GridFormat, field: &str) -> Option<u8> {
    let drawn = format.layout == Layout::Coordinates;
    match natural(field) {
        Some(number) => u8::try_from(number).ok().filter(|&number| number <= format.max_value),
        None if drawn && field == "." => Some(0),
        None if drawn && matches!(field, "#" | "*") => Some(1),
        None if format.has_obstacles && is_one_of(field, &["false", "true"]) => {
            Some(u8::from(field.len() == 4))
        }
        None => None,
    }
}

/// Marks puddles given as [column, row], counted from 1.
fn place(size: Size, puddles: &[&str]) -> Result<Vec<u8>, Cause> {
    let coordinate = |field: &str| natural(field).or_else(|| natural(field.strip_prefix('-')?).map(|_| 0));
    let cell = |x: u32, y: u32| {
        Some(Cell { row: y.checked_sub(1)?, col: x.checked_sub(1)? }).filter(|&it| size.contains(it))
    };
    let pair = |text| {
        let mut fields = fields(text);
        let (x, y) = (fields.next()?, fields.next()?);
        fields.next().is_none().then_some(((x, y), (coordinate(x)?, coordinate(y)?)))
    };
    let mut cells = vec![0; size.area()];
    for (number, &text) in (1..).zip(puddles) {
        let (written, (x, y)) =
            pair(text).ok_or_else(|| Cause::BadPuddle { number, value: excerpt(text.trim_ascii()) })?;
        let outside = || Cause::PuddleOutside {
            number,
            x: excerpt(written.0),
            y: excerpt(written.1),
            cols: size.cols,
            rows: size.rows,
            swapped: cell(y, x).is_some(),
        };
        cells[size.index(cell(x, y).ok_or_else(outside)?)] = 1;
    }
    Ok(cells)
}
