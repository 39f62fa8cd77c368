//! The small vocabulary that both finders share: fields, numbers, and the words around a board.

use super::scan::Scan;
use crate::refusal::{Cause, excerpt};

#[inline(always)]
fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | '\n' | ',' | ';' | '|' | '"' | '\'' | '`' | '[' | ']' | '{' | '}' | '(' | ')'
    )
}

pub(crate) fn fields(mut row: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || next_field(&mut row))
}

/// Out of line, since a copy in each of its many callers makes the download much larger.
#[inline(never)]
fn next_field<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let text = &rest[rest.bytes().position(|byte| !is_separator(byte.into()))?..];
    let field;
    (field, *rest) =
        text.split_at(text.bytes().position(|byte| is_separator(byte.into())).unwrap_or(text.len()));
    Some(field)
}

/// A whole number that is not negative; `3.0` and `3.0e+01` count, as spreadsheets and NumPy write them.
/// One too large for the type gives `u32::MAX`, which every limit refuses.
#[inline(never)]
pub(crate) fn natural(field: &str) -> Option<u32> {
    let (digits, rest) = split_digits(field.strip_prefix('+').unwrap_or(field).as_bytes());
    match (digits, rest) {
        ([], _) => None,
        (_, []) => Some(digits.iter().fold(0, append_digit)),
        _ => scaled(digits, rest),
    }
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len()))
}

fn append_digit(number: u32, digit: &u8) -> u32 {
    number.saturating_mul(10).saturating_add((digit - b'0').into())
}

/// The value of `digits` and the fraction or exponent in `rest`, if it is whole. It moves the point
/// rather than parse a float, which would round and make the download larger.
fn scaled(digits: &[u8], rest: &[u8]) -> Option<u32> {
    let (fraction, rest) = rest.strip_prefix(b".").map_or((&[][..], rest), split_digits);
    let magnitude = |text| match split_digits(text) {
        (digits @ [_, ..], []) => Some(digits.iter().fold(0, append_digit) as usize),
        _ => None,
    };
    let point = match rest {
        [] => digits.len(),
        [b'e' | b'E', b'-', power @ ..] => digits.len().saturating_sub(magnitude(power)?),
        [b'e' | b'E', b'+', power @ ..] | [b'e' | b'E', power @ ..] => {
            digits.len().saturating_add(magnitude(power)?)
        }
        _ => return None,
    };
    let mut number = 0;
    for (place, digit) in digits.iter().chain(fraction).enumerate() {
        if place < point {
            number = append_digit(number, digit);
        } else if *digit != b'0' {
            return None;
        }
    }
    let zeros = point.saturating_sub(digits.len() + fraction.len());
    Some(number.saturating_mul(10_u32.saturating_pow(zeros as u32)))
}

pub(crate) fn side(field: &str) -> Result<u32, Cause> {
    natural(field).ok_or_else(|| Cause::BadSize { value: excerpt(field) })
}

/// The number that `text` starts with, without its thousands separators, and what follows it.
pub(super) fn leading_number(text: &str) -> Option<(String, &str)> {
    /// Longer than any answer within the limits.
    const MAX_DIGITS: usize = 1500;
    let digits_at = |text: &str| text.bytes().take(MAX_DIGITS + 1).take_while(u8::is_ascii_digit).count();
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (first, mut rest) = unsigned.split_at(digits_at(unsigned));
    let mut digits = first.to_owned();
    while let Some(group) =
        rest.strip_prefix([',', '_']).filter(|group| first.len() <= 3 && digits_at(group) == 3)
        && digits.len() <= MAX_DIGITS
    {
        digits += &group[..3];
        rest = &group[3..];
    }
    let number = match digits.skip("0") {
        "" => "0".to_owned(),
        digits => format!("{}{digits}", &text[..text.len() - unsigned.len()]),
    };
    (!first.is_empty() && digits.len() <= MAX_DIGITS).then_some((number, rest))
}

/// An answer of any size, and nothing else.
pub(crate) fn whole_number(text: &str) -> Option<String> {
    leading_number(text.trim_matches(is_separator))
        .filter(|(_, rest)| rest.is_empty())
        .map(|(number, _)| number)
}

/// What a word says about the numbers after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cue {
    Sample,
    Input,
    /// Perhaps what a wrong program printed, so an `Answer` overrides it.
    Output,
    Answer,
}

pub(crate) fn cue(word: &str) -> Option<Cue> {
    const CUES: [(Cue, &[&str]); 4] = [
        (Cue::Sample, &["sample", "example", "case", "test", "예제", "예시", "테스트", "입출력", "반례"]),
        (Cue::Input, &["input", "stdin", "입력", "入力", "输入"]),
        (Cue::Output, &["output", "stdout", "result", "return", "출력", "결과", "出力", "输出"]),
        (Cue::Answer, &["answer", "ans", "expect", "correct", "정답", "답", "기댓값", "기대", "나와야"]),
    ];
    CUES.iter().find(|(_, stems)| starts_with_any(word, stems)).map(|&(cue, _)| cue)
}

/// `Input`, `예제 입력 2` or `Sample Input 1 Copy`, but no sentence about the input.
pub(crate) fn is_input_heading(line: &str) -> bool {
    let is_heading_word = |word| {
        matches!(cue(word), Some(Cue::Sample | Cue::Input)) || is_one_of(word, &["copy", "복사", "예"])
    };
    words(line).all(is_heading_word) && words(line).any(|word| cue(word) == Some(Cue::Input))
}

/// Whether the text opens by naming an output, as it does straight after an example's input.
pub(super) fn output_follows(text: &str) -> bool {
    words(text.head(100)).map(cue).find(|&cue| cue != Some(Cue::Sample)) == Some(Some(Cue::Output))
}

pub(super) const ARROWS: [&str; 3] = ["=>", "->", "→"];

pub(super) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    // One stray letter is a typing slip, such as O for 0.
    std::iter::from_fn(move || next_letters(&mut text)).filter(|word| word.len() > 1)
}

#[inline(never)]
fn next_letters<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let text = &rest[rest.find(char::is_alphabetic)?..];
    let letters;
    (letters, *rest) = text.split_at(text.find(|it: char| !it.is_alphabetic()).unwrap_or(text.len()));
    Some(letters)
}

#[inline(never)]
pub(super) fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether the text after a number goes on with another, as a row, a sum or a date does.
pub(super) fn number_follows(after: &str) -> bool {
    after.bytes().find(|byte| !b" \t,.:-+*/^".contains(byte)).is_some_and(|byte| byte.is_ascii_digit())
}

/// Whether the number between these is the 4 of `assertEquals(4, ...)` or `.toBe(4)`.
pub(super) fn is_asserted(before: &str, after: &str) -> bool {
    before.trim_ascii_end().strip_suffix('(').is_some_and(|call| {
        let name = call.skip_back("!").last_name();
        ["assert", "EQ", "_eq", "qual", "toBe"].iter().any(|part| name.has(part)) && !number_follows(after)
    })
}

#[inline(never)]
pub(super) fn starts_with_any(text: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| text.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem)))
}

#[inline(never)]
pub(crate) fn is_one_of(word: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| word.eq_ignore_ascii_case(choice))
}

/// Where `part`, a slice of `text`, starts in it.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}
