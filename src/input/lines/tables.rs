//! Rows that are not simply lines: several on one line, or under a spreadsheet's headers.

use super::Row;
use crate::input::draft::decimal_comma;
use crate::input::scan::Scan;
use crate::input::words::{fields, natural, offset};

const ROW_ENDS: [char; 4] = [';', ']', '}', ')'];

/// The rows in `[1, 2], [3, 4]` or `1 2; 3 4`. In `1;2;3` the same marks only part cells.
pub(super) fn rows_on(line: &str) -> impl Iterator<Item = &str> {
    let groups =
        || line.split(ROW_ENDS).filter_map(|group| Some(&group[offset(group, fields(group).next()?)..]));
    let parts_rows = ROW_ENDS.iter().any(|&end| line.contains(end))
        && groups().nth(1).is_some()
        && groups().any(|group| fields(group).nth(1).is_some())
        && (!line.has_any(";") || decimal_comma(line).is_none());
    let whole = (!parts_rows).then_some(line);
    whole.into_iter().chain(parts_rows.then(groups).into_iter().flatten())
}

/// Drops column names and row numbers, if there are both. `title` is the line above the rows, and
/// `first_line` is the first of them as written.
pub(super) fn drop_headers(title: &str, first_line: &str, rows: &mut Vec<Row>) {
    let has_blank_corner = first_line.skip("|").starts_with([' ', '\t', ',', ';']);
    let (names, skipped) = match fields(title).next() {
        Some("A" | "a") => (fields(title).count(), 0),
        _ if has_blank_corner && counts_up(&mut fields(rows[0].text)) => (rows[0].fields, 1),
        _ => return,
    };
    let body = &rows[skipped..];
    if body.len() > 1
        && names > 1
        && body.iter().all(|row| row.fields == names + 1)
        && counts_up(&mut body.iter().filter_map(|row| fields(row.text).next()))
    {
        rows.drain(..skipped);
        for row in rows {
            let start = fields(row.text).nth(1).map_or(0, |field| offset(row.text, field));
            (row.text, row.fields) = (&row.text[start..], names);
        }
    }
}

fn counts_up(numbers: &mut dyn Iterator<Item = &str>) -> bool {
    let first = numbers.next().and_then(natural).filter(|&first| first <= 1);
    first.is_some_and(|first| numbers.zip(first + 1..).all(|(field, next)| natural(field) == Some(next)))
}
