//! Finds boards written as lines: tells size lines from rows, and where one board ends.

use super::blanks;
use super::draft::{Draft, Form, Found, width};
use super::lines::{Row, Section, sections};
use super::lists::Listed;
use super::scan::Scan;
use super::sizes::{Name, Side, stated};
use super::words::{fields, has_digit, natural, offset, side, whole_number, words};
use crate::reader::format::{GridFormat, Layout};
use crate::refusal::Cause;
use crate::shape::Size;

pub(super) fn find<'a>(
    format: &GridFormat,
    text: &'a str,
    listed: &Listed<'a>,
) -> Result<Vec<Found<'a>>, Cause> {
    let sections = sections(format, text, &listed.taken)?;
    let has_tall_block =
        sections.iter().any(|section| matches!(section, Section::Rows(rows) if rows.len() > 1));
    let mut found: Vec<Found> = Vec::new();
    // Whether the last section was about an answer, and if so whether it was a heading.
    let mut announced: Option<bool> = None;
    let mut lone_line: Option<Row> = None;
    for section in sections {
        let mut rows = match section {
            Section::Input => {
                announced = None;
                continue;
            }
            Section::Answer { is_heading } => {
                announced = Some(is_heading);
                continue;
            }
            Section::Rows(rows) => rows,
        };
        let starts_with_answer = announced.take().is_some_and(|is_heading| is_heading || rows.len() == 1)
            && whole_number(rows[0].text).is_some();
        if starts_with_answer || starts_with_problem_number(format, &rows) {
            rows.remove(0);
        }
        // A line that words part from the rows is their size if they lack one, else part of a title
        // or, after a board, its answer.
        if rows.is_empty() || (has_tall_block && rows.len() == 1) {
            lone_line = rows.pop().filter(|row| row.fields <= 2 && found.is_empty());
            continue;
        }
        let mut sides =
            named_above(&listed.named, text, found.last().map_or(0, |last| last.body.end), rows[0]).to_vec();
        if let Some(product) = product(rows[0].text).filter(|_| rows.len() > 1) {
            sides = product.to_vec();
            rows.remove(0);
        } else if let Some(line) =
            lone_line.take().filter(|_| sides.is_empty() && !starts_with_size(format, &rows))
        {
            rows.insert(0, line);
        }
        split_boards(format, text, &rows, &sides, &mut found);
    }
    Ok(found)
}

/// A title such as `1890`, which is too long for a count of cases and stands above the real size.
fn starts_with_problem_number(format: &GridFormat, rows: &[Row]) -> bool {
    let [title, size, first, ..] = rows else { return false };
    let may_be_joined_row = size.fields == 1 && first.fields == 1 && size.text.len() > 2;
    matches!(title.text.len(), 4 | 5)
        && natural(title.text) >= Some(1000)
        && !may_be_joined_row
        && starts_with_size(format, &rows[1..])
}

/// The sides named just above a row, as in `N = 3, M = 4`, and not before `from`.
fn named_above<'n, 'a>(named: &'n [Side<'a>], text: &str, from: usize, row: Row) -> &'n [Side<'a>] {
    let start = offset(text, row.text);
    let above = &named[..named.partition_point(|side| offset(text, side.text) < start)];
    let is_near = |side: &Side| offset(text, side.text) >= from.max(start.saturating_sub(60));
    match above {
        [.., first, last] if is_near(first) && first.name != last.name => &above[above.len() - 2..],
        [.., last] if is_near(last) => &above[above.len() - 1..],
        _ => &[],
    }
}

/// The sides in `3 x 4`, which like `m` and `n` may come in either order.
fn product(line: &str) -> Option<[Side<'_>; 2]> {
    let (first, second) = line.head(20).split_once(['x', 'X', '×', '*'])?;
    let sides = [(first, Name::M), (second, Name::N)]
        .map(|(text, name)| Side { text: text.trim_ascii(), name: Some(name) });
    sides.iter().all(|side| natural(side.text) > Some(0) && !side.text.starts_with('0')).then_some(sides)
}

fn split_boards<'a>(
    format: &GridFormat,
    text: &str,
    mut rows: &[Row<'a>],
    mut sides: &[Side],
    found: &mut Vec<Found<'a>>,
) {
    let mut add = |draft, rows: &[Row]| {
        let (start, last) = (offset(text, rows[0].text), rows[rows.len() - 1].text);
        found.push(Found { draft, start, body: start..offset(text, last) + last.len() });
    };
    if let Some(size) = open_grid(format, rows) {
        return add(Ok(Draft::Open { size }), rows);
    }
    if let [count, rest @ ..] = rows
        && count.fields == 1
        && rest.len() > 1
        && starts_with_size(format, rest)
        && fields(rest[0].text).last().and_then(natural) == Some(width(format, rest[1].text) as u32)
        && width(format, rest[1].text) > 2
    {
        // Some judges put the number of cases first.
        rows = rest;
    }
    if sides.is_empty() && is_narrow_sheet(format, rows) {
        let (board, rest) = rows.split_at(unsized_extent(format, rows));
        add(grid(None, board), board);
        rows = match rest {
            [row, after @ ..] if is_answer(format, row, after) => after,
            _ => rest,
        };
    }
    while !rows.is_empty() {
        let (draft, taken) = under_sides(format, rows, sides).unwrap_or_else(|| first_board(format, rows));
        add(draft, &rows[..taken]);
        let board = rows[taken - 1];
        (rows, sides) = (&rows[taken..], &[]);
        if let [row, after @ ..] = rows
            && (is_answer(format, row, after) || is_filler(row, &board))
        {
            rows = after;
        }
    }
}

/// LeetCode 62's test box holds `m` and `n` on a line each.
fn open_grid(format: &GridFormat, rows: &[Row]) -> Option<Size> {
    let number = |row: &Row| natural(row.text).filter(|&side| side <= 100 && !row.text.starts_with('0'));
    match rows {
        [m, n] if format.layout == Layout::Coordinates => Some(Size { rows: number(m)?, cols: number(n)? }),
        _ => None,
    }
}

/// A lone number after a board is its answer, unless it belongs to the rows after it.
fn is_answer(format: &GridFormat, row: &Row, after: &[Row]) -> bool {
    let Some(number) = whole_number(row.text) else { return false };
    let starts_joined_rows = row.text.len() > 1
        && after
            .first()
            .is_some_and(|next| !next.after_gap && next.fields == 1 && next.text.len() == row.text.len());
    let is_as_wide = |row: &Row| natural(&number) == Some(width(format, row.text) as u32);
    let is_size = match after {
        [first, second, ..] if is_as_wide(first) && is_as_wide(second) => format.layout != Layout::Rectangle,
        [first, ..] => !first.after_gap && first.fields > 2,
        [] => false,
    };
    !is_size && !starts_joined_rows
}

/// An ellipsis or a rule, which is no row of the board that `other` is in.
fn is_filler(row: &Row, other: &Row) -> bool {
    let is_unlike = !is_drawn(other) || row.text.len() != other.text.len();
    is_unlike && matches!(row.text, "..." | "***" | "* * *" | "- - -")
}

/// Words that were kept as a row only for being as many as its cells.
fn is_prose(row: &Row) -> bool {
    let mut others = fields(row.text).filter(|field| natural(field).is_none());
    has_digit(row.text) && words(row.text).next().is_some() && others.nth(1).is_some()
}

fn is_drawn(row: &Row) -> bool {
    !has_digit(row.text)
}

fn starts_with_size(format: &GridFormat, rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    if first.fields > 2 || is_drawn(first) {
        return false;
    }
    let Some(next) = rest.first() else { return true };
    if blanks::is_gappy_row(first, rest) {
        return false;
    }
    let mut numbers = fields(first.text);
    let (a, b) = (numbers.next().unwrap_or_default(), numbers.next());
    let Some(b) = b else {
        let alone = next.fields == 1 && !is_drawn(next);
        return match format.layout {
            Layout::Rectangle | Layout::Ragged => !alone,
            // Joined digits are a row if the next line is as long, or if they could not be a side.
            _ => {
                !alone
                    || a.len() == 1
                    || (a.len() != width(format, next.text) && a.len() <= 3 && !a.starts_with('0'))
            }
        };
    };
    if next.fields != 2 || is_drawn(next) {
        // With a 0 in it, it is sooner a short row.
        return is_drawn(next) || (a != "0" && b != "0");
    }
    // Two numbers above rows of two: a size if they describe those rows at all, even wrongly.
    let (a, b, count) = (natural(a), natural(b), Some(rest.len() as u32));
    match format.layout {
        Layout::Square => rest.len() > 1,
        Layout::Coordinates => a > Some(1) || b > Some(1),
        Layout::Rectangle | Layout::Ragged => {
            a > Some(0)
                && b > Some(0)
                && (b == Some(2) || (a == count && rest.len() > 1) || (a, b) == (Some(2), count))
        }
    }
}

/// Rows as wide as their stated size lack no cell, however they are padded.
fn grid<'a>(stated: Option<Size>, rows: &[Row<'a>]) -> Result<Draft<'a>, Cause> {
    let may_lack_cells = stated.is_none_or(|size| rows.iter().any(|row| row.fields < size.cols as usize));
    if may_lack_cells && let Some(cause) = blanks::at_an_end(rows) {
        return Err(cause);
    }
    let form = if stated.is_some() { Form::Sized } else { Form::Unsized };
    Ok(Draft::Grid { stated, rows: rows.iter().map(|row| row.text).collect(), form })
}

/// Like `first_board`, for rows whose size was given apart from them. A size line of their own overrides it.
fn under_sides<'a>(
    format: &GridFormat,
    rows: &[Row<'a>],
    sides: &[Side],
) -> Option<(Result<Draft<'a>, Cause>, usize)> {
    sides.first()?;
    let cols = width(format, rows[0].text);
    let size = stated(format, sides, cols).ok()??;
    let taken = sized_extent(format, size, rows);
    let fits = (taken, cols) == (size.rows as usize, size.cols as usize);
    if !fits && starts_with_size(format, rows) {
        return None;
    }
    Some(match cut(format, rows[0].text, size).filter(|_| !fits) {
        Some(rows) => (Ok(Draft::Grid { stated: Some(size), rows, form: Form::OneLine }), 1),
        None => (grid(Some(size), &rows[..taken]), taken),
    })
}

/// The first board, and how many lines it takes: always at least one.
fn first_board<'a>(format: &GridFormat, rows: &[Row<'a>]) -> (Result<Draft<'a>, Cause>, usize) {
    let is_alone = rows.get(1).is_none_or(|next| next.fields == 1 && rows[0].fields > 2 && rows.len() == 2);
    if let Some(draft) = is_alone.then(|| one_line(format, rows[0])).flatten() {
        return (draft, 1);
    }
    if !starts_with_size(format, rows) {
        let taken = unsized_extent(format, rows);
        return (grid(None, &rows[..taken]), taken);
    }
    let body = &rows[1..];
    let size = match stated_size(format, rows[0], body.first()) {
        Ok(size) => size,
        Err(cause) => return (Err(cause), rows.len()),
    };
    if let Some(rows) = body.first().filter(|_| size.rows > 1).and_then(|row| cut(format, row.text, size)) {
        return (Ok(Draft::Grid { stated: Some(size), rows, form: Form::OneLine }), 2);
    }
    if let [line] = body
        && size.rows > 1
        && line.fields / 2 >= size.cols as usize
        && let Some(expected) = (size.rows as usize).checked_mul(size.cols as usize)
    {
        return (Err(Cause::ValueCount { expected, found: line.fields }), 2);
    }
    let taken = sized_extent(format, size, body);
    if taken == 0 && format.layout == Layout::Coordinates {
        return (Err(Cause::PuddlesForm), 1);
    }
    (grid(Some(size), &body[..taken]), taken + 1)
}

/// Whether these are a sheet's two columns and a blank one, with a first row that does not size the rest.
fn is_narrow_sheet(format: &GridFormat, rows: &[Row]) -> bool {
    let [first, body @ ..] = rows else { return false };
    // A size of three columns counts the blank one, and is refused for it.
    let is_as_stated =
        |size: Size| matches!(size.cols, 2 | 3) && sized_extent(format, size, body) == size.rows as usize;
    body.len() > 1
        && rows.iter().take(3).all(blanks::is_padded_pair)
        && !stated_size(format, *first, body.first()).is_ok_and(is_as_stated)
}

/// How many numbers give the size. `puddles` takes AtCoder's two, or CSES's one above a drawing.
fn size_numbers(format: &GridFormat, given: usize, drawn: bool) -> usize {
    match format.layout {
        Layout::Square => 1,
        Layout::Coordinates if given == 1 && drawn => 1,
        _ => 2,
    }
}

fn stated_size(format: &GridFormat, line: Row, next: Option<&Row>) -> Result<Size, Cause> {
    let expected = size_numbers(format, line.fields, next.is_none_or(is_drawn));
    if line.fields != expected {
        return Err(Cause::SizeLine { expected, found: line.fields });
    }
    let sides = fields(line.text).map(side).collect::<Result<Vec<_>, _>>()?;
    Ok(Size { rows: sides[0], cols: sides[expected - 1] })
}

/// Size and rows on a single line. One that nearly adds up is refused rather than taken for a
/// board of one row.
fn one_line<'a>(format: &GridFormat, line: Row<'a>) -> Option<Result<Draft<'a>, Cause>> {
    let drawn = fields(line.text).nth(1).is_some_and(|field| natural(field).is_none());
    let count = size_numbers(format, 1, drawn);
    let sides: Vec<u32> = fields(line.text).take(count).map(natural).collect::<Option<_>>()?;
    let rest = &line.text[offset(line.text, fields(line.text).nth(count)?)..];
    let size = Size { rows: sides[0], cols: sides[count - 1] };
    if let Some(rows) = cut(format, rest, size) {
        return Some(Ok(Draft::Grid { stated: Some(size), rows, form: Form::OneLine }));
    }
    let (expected, found) = (u64::from(size.rows) * u64::from(size.cols), line.fields - count);
    let nearly = expected > 1 && expected <= 2 * found as u64 && found as u64 <= 2 * expected;
    nearly.then_some(Err(Cause::ValueCount { expected: expected as usize, found }))
}

/// Cuts a line that holds exactly a board's values, or exactly its joined rows, into those rows.
fn cut<'a>(format: &GridFormat, line: &'a str, size: Size) -> Option<Vec<&'a str>> {
    let count = fields(line).count() as u64;
    let joined = || format.max_value <= 9 && fields(line).all(|field| field.len() == size.cols as usize);
    let per_row = match count {
        _ if size.rows > u16::MAX.into() => return None,
        _ if count == u64::from(size.rows) * u64::from(size.cols) => size.cols,
        _ if count == u64::from(size.rows) && joined() => 1,
        _ => return None,
    };
    let starts: Vec<usize> =
        fields(line).step_by(per_row.max(1) as usize).map(|field| offset(line, field)).collect();
    let ends = starts.iter().skip(1).copied().chain([line.len()]);
    Some(starts.iter().zip(ends).map(|(&start, end)| &line[start..end]).collect())
}

/// Whether a gap above `rows[index]` sets it apart, which it does not where every row has one.
fn is_set_apart(rows: &[Row], index: usize) -> bool {
    rows[index].after_gap && (index < 2 || !rows[index - 1].after_gap)
}

/// Takes every line that could be a row, so that one too many is refused rather than dropped.
fn sized_extent(format: &GridFormat, size: Size, rows: &[Row]) -> usize {
    let ends_before = |index: usize| {
        let (row, complete) = (&rows[index], index >= size.rows as usize);
        let is_short = row.fields <= 2 && !is_drawn(row);
        let is_row_like = width(format, row.text) == size.cols as usize && row.fields == rows[0].fields;
        match (complete, is_short, is_row_like) {
            (true, ..) if is_filler(row, &rows[0]) || is_prose(row) => true,
            (true, true, true) => {
                row.after_gap
                    || (size.rows, size.cols) == (1, 1)
                    || (starts_with_size(format, &rows[index..]) && index + 1 < rows.len())
            }
            (true, true, false) => true,
            (true, false, false) => whole_number(row.text).is_some(),
            (false, true, false) => index > 1 && is_set_apart(rows, index),
            _ => false,
        }
    };
    (1..rows.len()).find(|&index| ends_before(index)).unwrap_or(rows.len())
}

fn unsized_extent(format: &GridFormat, rows: &[Row]) -> usize {
    let cols = width(format, rows[0].text);
    let ends_before = |index: usize| {
        let row = &rows[index];
        let is_other = width(format, row.text) != cols || is_drawn(row) != is_drawn(&rows[0]);
        let is_number = is_other && row.fields == 1 && !is_drawn(row);
        if format.is_square() && index == cols {
            return is_number || (row.after_gap && (is_other || rows.len() > index + 1));
        }
        let starts_a_block = rows.get(index + 1).is_some_and(|next| !next.after_gap);
        let is_next_board =
            index > 1 && is_set_apart(rows, index) && starts_a_block && (is_other || !format.is_square());
        is_next_board || (is_number && (row.after_gap || is_drawn(&rows[0])))
    };
    (1..rows.len()).find(|&index| ends_before(index)).unwrap_or(rows.len())
}
