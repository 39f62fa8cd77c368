//! Reads text as people copy it, in three stages: clean it up, find the boards in it, check each one.
//! The other kinds of input share the cleaning, the vocabulary, [`numbers`], [`groups`], [`literals`] and [`answers`].
//!
//! Boards are written either as bracketed lists, often inside code ([`lists`]), or as lines ([`rows`]).
//! Both finders give [`Draft`]s, which borrow the text, so nothing large is built before it is checked.
//! The expected answer is then picked from the text around each board ([`answers`]).

mod answers;
mod blanks;
mod clean;
mod draft;
pub(crate) mod format;
mod groups;
mod lines;
mod lists;
pub(crate) mod literals;
pub(crate) mod numbers;
mod rows;
mod scan;
mod sizes;
mod words;

pub(crate) use answers::expected;
pub(crate) use draft::{Form, Grid, Span, nothing_found};
pub(crate) use groups::{Group, check_line, groups, integer};
pub(crate) use words::{Cue, cue, fields, is_input_heading, is_one_of, natural, offset, side, whole_number};

use crate::refusal::{Cause, MAX_MEGABYTES};
use draft::{Draft, Found, width};
use format::GridFormat;
use words::output_follows;

/// Words are slow to sort through, and no board comes with nearly so many.
const MAX_MEGABYTES_OF_WORDS: usize = 1;
/// Lines, or items of a list. Each costs a little memory, and no real board has nearly so many.
pub(crate) const MAX_PARTS: usize = 1_000_000;
/// Of one text.
pub(crate) const MAX_SAMPLES: usize = 20;

/// Each is checked, and so takes memory, only when it is asked for.
pub(crate) type Grids<'a> = Box<dyn Iterator<Item = Result<(Grid, Form), Cause>> + 'a>;

/// The text as every kind's reader takes it, unless it is past a limit.
pub(crate) fn prepare(text: &str) -> Result<String, Cause> {
    if text.len() > MAX_MEGABYTES << 20 {
        return Err(Cause::TooMuchText { megabytes: MAX_MEGABYTES });
    }
    let text = clean::clean(text);
    if is_too_wordy(&text) {
        return Err(Cause::TooManyWords { megabytes: MAX_MEGABYTES_OF_WORDS });
    }
    Ok(text)
}

/// The boards in a prepared text, and where each stands. `modulus` overrides what the text's form implies.
pub(crate) fn grids<'a>(
    format: &'a GridFormat,
    text: &'a str,
    modulus: Option<bool>,
) -> Result<(Vec<Span>, Grids<'a>), Cause> {
    let found = find(format, text)?;
    let spans = found.iter().map(|it| Span { start: it.start, body: it.body.clone() }).collect();
    Ok((spans, Box::new(found.into_iter().map(move |it| it.draft?.check(format, modulus)))))
}

fn is_too_wordy(text: &str) -> bool {
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    // Small sums let the compiler add many bytes at once.
    let count =
        |chunk: &[u8]| usize::from(chunk.iter().fold(0_u8, |sum, &byte| sum + u8::from(is_letter(byte))));
    let letters: usize = text.as_bytes().chunks(128).map(count).sum();
    let is_cell = |word: &&[u8]| word.eq_ignore_ascii_case(b"true") || word.eq_ignore_ascii_case(b"false");
    let words = text.as_bytes().split(|byte| !byte.is_ascii_alphabetic());
    let most = MAX_MEGABYTES_OF_WORDS << 20;
    letters > most && letters - words.filter(is_cell).map(<[u8]>::len).sum::<usize>() > most
}

/// Runs both finders, and keeps the boards of one.
fn find<'a>(format: &GridFormat, text: &'a str) -> Result<Vec<Found<'a>>, Cause> {
    let listed = lists::find(format, text)?;
    let lined = rows::find(format, text, &listed)?;
    let prefers_lines = match listed.boards.first() {
        None => true,
        Some(hint) if listed.is_weak && !is_example(text, hint, &lined) => {
            lined.iter().any(|lines| lines.draft.is_ok() || goes_on(text, hint, lines))
        }
        Some(list) => lined.first().is_some_and(|lines| outweighs(format, lines, list)),
    };
    Ok(if prefers_lines { lined } else { listed.boards })
}

/// `m = 3, n = 4` is more than a mention if its output is the next thing to be named.
fn is_example(text: &str, sizes: &Found, lined: &[Found]) -> bool {
    matches!(sizes.draft, Ok(Draft::Open { .. }))
        && output_follows(&text[sizes.body.end..])
        && !lined.iter().any(|lines| goes_on(text, sizes, lines))
}

/// `m = 3, n = 4` is no whole board if more than its answer comes straight after it.
fn goes_on(text: &str, sizes: &Found, lines: &Found) -> bool {
    text.get(sizes.body.end..lines.start)
        .is_some_and(|between| between.len() < 20 && between.trim_ascii().is_empty())
        && whole_number(&text[lines.body.clone()]).is_none()
}

/// A list is sooner part of a program than the board if lines match their size line, or make a
/// table before it. A list of puddles with its sizes is never that.
fn outweighs(format: &GridFormat, lines: &Found, list: &Found) -> bool {
    let Ok(Draft::Grid { stated, rows, .. }) = &lines.draft else { return false };
    let shape = (rows.len(), rows.first().map_or(0, |row| width(format, row)));
    let is_as_stated = stated.is_some_and(|size| shape == (size.rows as usize, size.cols as usize));
    match list.draft {
        Ok(Draft::Coordinates { .. }) => false,
        _ => {
            (is_as_stated && shape != (1, 1)) || (lines.start < list.body.start && shape.0 > 1 && shape.1 > 1)
        }
    }
}
