//! From text to tokens. What a phone's keyboard or a word processor puts in place of a sign is read as that sign.

use num_bigint::BigInt;

use super::fault::{Fallible, RuleCause};
use super::heap::MAX_DIGITS;
use crate::arithmetic::big::parse_natural;
use crate::refusal::excerpt;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(BigInt),
    Text(String),
    Name(String),
    /// A sign, a bracket or a keyword.
    Sign(&'static str),
    /// Of a statement, which may run over several lines inside brackets.
    End,
}

const KEYWORDS: [&str; 9] = ["if", "else", "and", "or", "not", "in", "for", "dp", "answer"];
/// Longer ones first.
const SIGNS: [&str; 28] = [
    "**", "//", "==", "!=", "<=", ">=", "<<", ">>", "+=", "+", "-", "*", "/", "%", "<", ">", "=", "(", ")",
    "[", "]", ",", "&", "|", "^", ":", ".", "?",
];
const OTHER_SPELLINGS: [(&str, &str); 6] =
    [("&&", "and"), ("||", "or"), ("≤", "<="), ("≥", ">="), ("≠", "!="), ("←", "=")];

fn plain(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter),
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '−' | '–' | '—' => '-',
        '×' | '·' => '*',
        '\u{feff}' | '\u{200b}'..='\u{200d}' | '\u{2060}' => ' ',
        _ => letter,
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphabetic() || letter.is_ascii_digit() || letter == '_'
}

/// With `_` between its digits, or a power of ten after `e`, as in `1e9`.
fn number(word: &str) -> Fallible<Token> {
    let digits = word.replace('_', "").to_ascii_lowercase();
    let (front, zeros) = digits.split_once('e').unwrap_or((&digits, "0"));
    let unexpected = || RuleCause::Unexpected.about(&excerpt(word));
    let zeros: usize = zeros.parse().map_err(|_| unexpected())?;
    if front.len().saturating_add(zeros) > MAX_DIGITS {
        return Err(RuleCause::TooManyDigits.fault().with_number(MAX_DIGITS));
    }
    let natural = parse_natural(&(front.to_owned() + &"0".repeat(zeros))).ok_or_else(unexpected)?;
    Ok(Token::Number(natural.into()))
}

fn word(word: &str) -> Token {
    if let Some(keyword) = KEYWORDS.iter().find(|keyword| word.eq_ignore_ascii_case(keyword)) {
        return Token::Sign(keyword);
    }
    match ["false", "true"].iter().position(|truth| word.eq_ignore_ascii_case(truth)) {
        Some(truth) => Token::Number(truth.into()),
        None => Token::Name(word.to_owned()),
    }
}

/// The token that the letters begin with, and how many of them it takes.
fn first_token(letters: &[char]) -> Fallible<(Token, usize)> {
    let (first, rest) = (plain(letters[0]), letters[1..].iter().copied().map(plain));
    if first == '"' || first == '\'' {
        let length =
            rest.clone().position(|letter| letter == first).ok_or(RuleCause::UnclosedText.fault())?;
        return Ok((Token::Text(letters[1..=length].iter().collect()), length + 2));
    }
    if is_in_name(first) {
        let length = 1 + rest.take_while(|&letter| is_in_name(letter)).count();
        let text: String = letters[..length].iter().copied().map(plain).collect();
        if !first.is_ascii_digit() {
            return Ok((word(&text), length));
        }
        if letters.get(length) == Some(&'.') {
            return Err(RuleCause::Fraction.fault());
        }
        return Ok((number(&text)?, length));
    }
    if first == '∞' {
        return Ok((Token::Name("inf".to_owned()), 1));
    }
    let ahead: String = letters.iter().take(2).copied().map(plain).collect();
    let mut spellings = OTHER_SPELLINGS.into_iter().chain(SIGNS.map(|sign| (sign, sign)));
    match spellings.find(|(spelling, _)| ahead.starts_with(spelling)) {
        Some((spelling, sign)) => Ok((Token::Sign(sign), spelling.chars().count())),
        None => Err(RuleCause::StrayCharacter.about(&first.to_string())),
    }
}

/// A title above the recurrence, the fence of a code block, or a line that only a program needs.
fn is_passed_over(line: &str, is_before_all: bool) -> bool {
    let starts = ["```", "//", "import ", "from "];
    let is_title = is_before_all && !line.chars().map(plain).any(|letter| "=←[".contains(letter));
    is_title || starts.iter().any(|start| line.trim_start().starts_with(start))
}

/// Each with its line. Every statement is followed by one `End`.
pub(super) fn tokens(text: &str) -> Fallible<Vec<(Token, u32)>> {
    let (mut tokens, mut open_brackets) = (Vec::<(Token, u32)>::new(), Vec::new());
    for (line, content) in (1..).zip(text.lines()) {
        if open_brackets.is_empty() && is_passed_over(content, tokens.is_empty()) {
            continue;
        }
        let letters: Vec<char> = content.trim_end().chars().collect();
        let mut rest = &letters[..];
        while let Some(letter) = rest.first().copied().map(plain)
            && letter != '#'
            && rest != ['\\']
        {
            let (token, length) = match letter {
                ';' => (Some(Token::End), 1),
                _ if letter.is_whitespace() => (None, 1),
                _ => first_token(rest)
                    .map(|(token, length)| (Some(token), length))
                    .map_err(|it| it.on_line(line))?,
            };
            match token {
                Some(Token::Sign(bracket @ ("(" | "["))) => open_brackets.push((bracket, line)),
                Some(Token::Sign(")" | "]")) => drop(open_brackets.pop()),
                _ => {}
            }
            tokens.extend(token.map(|token| (token, line)));
            rest = &rest[length..];
        }
        if open_brackets.is_empty() && rest != ['\\'] {
            tokens.push((Token::End, line));
        }
    }
    if let Some(&(bracket, line)) = open_brackets.first() {
        return Err(RuleCause::UnclosedBracket.about(bracket).on_line(line));
    }
    tokens.extend(tokens.last().map(|&(_, line)| (Token::End, line)));
    tokens.dedup_by(|next, last| next.0 == Token::End && last.0 == Token::End);
    Ok(tokens)
}
