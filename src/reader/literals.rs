//! Finds lists of numbers and named numbers, as LeetCode, Programmers and programs write them.

use std::ops::Range;

use super::scan::Scan;
use super::words::{cue, fields, has_digit, has_letter, number_follows, offset};
use crate::refusal::Cause;

/// Each costs a little memory, and only the first few are offered.
const MAX_FOUND: usize = 10_000;

/// `[1, 2]`, `{1, 2}` or `[[1], [2, 3]]`.
pub(crate) struct Literal<'a> {
    /// Empty if it is given none.
    pub name: &'a str,
    /// What stands in each inner list, or in the only one.
    pub rows: Vec<&'a str>,
    pub is_nested: bool,
    pub range: Range<usize>,
}

/// `amount = 11` or `"n": 5`.
pub(crate) struct NamedNumber<'a> {
    pub name: &'a str,
    pub value: &'a str,
}

pub(crate) fn literals(text: &str) -> Result<Vec<Literal<'_>>, Cause> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(start) = text[at..].find(['[', '{']).map(|skipped| at + skipped)
        && found.len() < MAX_FOUND
    {
        at = start + 1;
        let before = &text[..start];
        if text[start..].starts_with('[') && (!before.last_name().is_empty() || before.ends_with([']', ')']))
        {
            continue;
        }
        let (length, is_closed) = extent(&text[start..]);
        let (inside, end) = (&text[start..start + length], start + length);
        if !is_closed && end == text.len() && is_numeric(inside) {
            return Err(Cause::Unclosed { line: before.matches('\n').count() + 1 });
        }
        // `[0] * n` only sets a table up.
        if is_closed && is_numeric(inside) && !text[end..].skip(" ").starts_with('*') {
            let rows = rows_in(&inside[1..length - 1]);
            let is_nested = inside[1..].has_any("[{(");
            found.push(Literal { name: name_before(before), rows, is_nested, range: start..end });
            at = end;
        } else {
            at = start + inside.len().saturating_sub(inside.skip("[{").len()).max(1);
        }
    }
    Ok(found)
}

/// How far the list that opens the text goes, and whether it is closed there rather than broken off by code or prose.
fn extent(text: &str) -> (usize, bool) {
    /// A list may have a slip or a `...` in it, which is then refused by name.
    const MAX_LETTERS: usize = 12;
    let (mut depth, mut letters) = (0, 0);
    for (at, character) in text.char_indices() {
        match character {
            '[' | '{' | '(' if depth == 2 => return (at, false),
            '[' | '{' | '(' => depth += 1,
            ']' | '}' | ')' if depth == 1 => return (at + 1, true),
            ']' | '}' | ')' => depth -= 1,
            '=' | ':' => return (at, false),
            '0'..='9' | ',' | 'e' | 'E' => {}
            _ if character.is_alphabetic() && letters == MAX_LETTERS => return (at, false),
            _ => letters += usize::from(character.is_alphabetic()),
        }
    }
    (text.len(), false)
}

/// Whether at least two thirds of its first fields are numbers.
fn is_numeric(list: &str) -> bool {
    let first_fields = || fields(list).take(30);
    let numbers = first_fields().filter(|field| has_digit(field) && !has_letter(field.head(2))).count();
    numbers > 0 && numbers * 3 >= first_fields().count() * 2
}

fn rows_in(inside: &str) -> Vec<&str> {
    let is_nested = inside.has_any("[{(");
    let mut rows =
        if is_nested { inside.split(['[', ']', '{', '}', '(', ')']).collect() } else { vec![inside] };
    rows.retain(|row| fields(row).next().is_some());
    rows
}

/// The `nums` of `int nums[] = new int[]`, `"nums":` or `nums = list(`.
fn name_before(before: &str) -> &str {
    let near = before.len().saturating_sub(40);
    let Some(sign) = before.bytes().skip(near).rposition(|byte| matches!(byte, b'=' | b':')) else {
        return "";
    };
    let (left, gap) = before.split_at(near + sign);
    let is_direct = gap[1..].trim_ascii().is_empty() || (!gap.has_any("\n,;") && !has_digit(gap));
    if !is_direct {
        return "";
    }
    let left = left.skip_back(" \"'");
    let is_array = left.ends_with(']');
    if is_array { left.skip_back("[]0123456789").last_name() } else { left.last_name() }
}

/// All but those whose name is a heading or an answer's, and those that begin a row or a sum.
pub(crate) fn named_numbers(text: &str) -> Vec<NamedNumber<'_>> {
    let mut found = Vec::new();
    for (sign, _) in text.match_indices(['=', ':']) {
        let (name, after) = (text[..sign].skip_back(" \"'").last_name(), text[sign + 1..].skip(" \t\n"));
        let Some(value) = fields(after.head(30)).next().filter(|field| offset(after, field) == 0) else {
            continue;
        };
        let rest = &after[value.len()..];
        let goes_on = number_follows(rest) || rest.skip(" ").starts_with(['+', '*', '<']);
        let is_name = name.starts_with(char::is_alphabetic) && cue(name).is_none();
        if is_name && has_digit(value) && !has_letter(value.head(2)) && !goes_on {
            found.push(NamedNumber { name, value });
        }
        if found.len() == MAX_FOUND {
            break;
        }
    }
    found
}
