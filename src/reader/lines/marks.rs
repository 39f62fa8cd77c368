//! Takes comment marks, labels and remarks off a line, leaving what could be a row.

use super::Row;
use super::kinds::is_drawing;
use crate::reader::format::{GridFormat, Layout};
use crate::reader::scan::Scan;
use crate::reader::words::{ARROWS, Cue, cue, fields, has_digit, is_one_of, natural, offset, words};

/// A spreadsheet's `#N/A` or `#DIV/0!`, which is a cell and no comment.
pub(super) fn is_cell_error(text: &str) -> bool {
    let field = fields(text.head(16)).next().unwrap_or_default();
    field.starts_with('#')
        && field.as_bytes().get(1).is_some_and(u8::is_ascii_uppercase)
        && field.has_any("/!?")
}

/// The line's comment, quote or bullet marks, and the rest of it.
pub(super) fn split_marks<'a>(format: &GridFormat, line: &'a str) -> (&'a str, &'a str) {
    /// More than anyone stacks, and few enough that a line of nothing else costs little.
    const MAX_MARKS: usize = 6;
    let whole = line.trim_ascii().trim_end_matches("*/");
    let mut rest = whole;
    for _ in 0..MAX_MARKS {
        let marks = ["/*", "/", "#", "*", ">", "--", "- ", "%"];
        let Some(mark) = marks.into_iter().find(|mark| rest.starts_with(mark)) else { break };
        // `#` and `*` also draw puddles. As marks, they stand before a space or a digit.
        let first = &rest[..rest.bytes().position(|byte| byte <= b' ').unwrap_or(rest.len())];
        if mark.starts_with(['#', '*'])
            && (first.has_any(".")
                || is_cell_error(rest)
                || (rest.len() == whole.len() && is_drawing(format, rest)))
        {
            break;
        }
        rest = rest[mark.len()..].trim_start_matches(mark).trim_ascii_start();
        if mark.len() == first.len() && is_drawing(format, rest) {
            break;
        }
    }
    whole.split_at(whole.len() - rest.len())
}

/// Drops what follows a row on its line: a comment, the answer, or the code after a string literal.
pub(super) fn without_remark<'a>(format: &GridFormat, line: &'a str, above: Option<&Row>) -> &'a str {
    const REMARKS: [&str; 11] = [" #", "\t#", "//", "/*", "<-", "←", "\"\"\"", "'''", "`", "\".", "'."];
    let word = words(line).next();
    let wordless = &line[..word.map_or(line.len(), |word| offset(line, word))];
    let mut end = if word.and_then(cue) >= Some(Cue::Output) { wordless.len() } else { line.len() };
    for mark in REMARKS.iter().chain(&ARROWS) {
        // `3 4 ...# #...` is a drawing on one line.
        let is_data = |at: usize| {
            mark.ends_with('#')
                && (line[..at].has("..") || line[at..].starts_with(" #.") || is_cell_error(&line[at + 1..]))
        };
        end = wordless.position(mark).filter(|&at| !is_data(at)).map_or(end, |at| at.min(end));
    }
    // A board written with `<br>` in a table's cell ends with that cell.
    if let (Some(above), Some(bar)) = (above, line.position("|"))
        && !above.text.has_any("|")
        && above.text.len() > 1
        && line.ends_with('|')
        && fields(&line[..bar]).count() == above.fields
    {
        end = end.min(bar);
    }
    let data = line[..end].trim_ascii_end();
    if has_digit(data) || is_drawing(format, data) { data } else { line }
}

/// The data in `Input: 4`, `size: 4`, `map = 1 2 3` or `text = """4`.
pub(super) fn after_label<'a>(format: &GridFormat, line: &'a str) -> Option<&'a str> {
    let (label, _) = line.head(200).rsplit_once([':', '=', '〉', '('])?;
    let mut rest = line[label.len()..].chars();
    let (is_call, data) = (rest.next() == Some('('), rest.as_str().trim_ascii());
    let names_size = format.layout == Layout::Square && is_one_of(label.trim_ascii(), &["size", "크기"]);
    let is_literal = data.starts_with(['"', '\'', '`']);
    let signs = if format.layout == Layout::Ragged { "-" } else { "" };
    let is_bare_row = !is_call
        && words(label).next().is_some()
        && !data.has_any("[{);")
        && ((fields(data).nth(1).is_some()
            && fields(data).all(|field| natural(field.skip(signs)).is_some()))
            || (data.len() > 3 && is_drawing(format, data)));
    let introduces =
        names_size || is_literal || is_bare_row || words(label).any(|word| cue(word) == Some(Cue::Input));
    (introduces && words(data).next().is_none() && (has_digit(data) || is_drawing(format, data)))
        .then_some(data)
}
