//! Finds words in a text. A pair is two string literals together, or else two lines of a word each.

use crate::reader::{Cue, MAX_PARTS, Span, cue, fields, is_input_heading, is_one_of, natural, numbers};
use crate::refusal::Cause;

/// Slices of the text.
pub(super) type Sample<'a> = Vec<&'a str>;

/// Room for `;`, a line break and `String text2 = `.
const MAX_GAP: usize = 40;
/// Whole words, since `TESTING` and `CASES` are fair input.
const HEADINGS: [&str; 18] = [
    "input", "output", "sample", "example", "answer", "expected", "copy", "lcs", "입력", "출력", "예제",
    "정답", "답", "결과", "반례", "복사", "풀이", "코드",
];
/// Each costs a little memory, and only the first few pairs are offered.
const MAX_LITERALS: usize = 100_000;

pub(super) fn pairs(text: &str) -> Result<Vec<Sample<'_>>, Cause> {
    if let Some(pair) = bare_pair(text) {
        return Ok(vec![pair]);
    }
    if text.lines().nth(MAX_PARTS).is_some() {
        return Err(Cause::TooManyParts { most: MAX_PARTS });
    }
    let mut runs = runs_of_words(text);
    let has_headed_pair = runs.iter().any(|run| run.follows_input_heading && run.words.len() == 2);
    if !has_headed_pair {
        let quoted = runs_of_literals(text);
        if quoted.iter().any(|run| run.words.len() == 2) {
            runs = quoted;
        } else {
            runs.extend(quoted.into_iter().filter(|run| run.words.len() > 2));
        }
    }
    // A sample that cannot be read is refused, and no other words stand in for it.
    let is_headed = runs.iter().any(|run| run.follows_input_heading);
    if is_headed {
        runs.retain(|run| run.follows_input_heading);
    }
    let mut found: Vec<Sample> = runs.iter().filter(|run| run.words.len() == 2).map(Run::sample).collect();
    if found.is_empty() {
        return Err(Cause::WordCount { found: runs.iter().map(|run| run.words.len()).max().unwrap_or(0) });
    }
    if !is_headed {
        // Menus, titles and column names come in pairs too.
        let first = found.iter().position(|pair| pair.iter().all(|word| is_in_one_case(word)));
        found.drain(..first.unwrap_or(0));
    }
    Ok(found)
}

/// Those after an input label, or else the literals that are given a name, or else the words that stand alone.
pub(super) fn singles(text: &str) -> Result<Vec<Sample<'_>>, Cause> {
    if text.lines().nth(MAX_PARTS).is_some() {
        return Err(Cause::TooManyParts { most: MAX_PARTS });
    }
    let (mut runs, quoted) = (runs_of_words(text), runs_of_literals(text));
    let is_headed = |runs: &[Run]| runs.iter().any(|run| run.follows_input_heading);
    if is_headed(&quoted) || (!is_headed(&runs) && quoted.iter().any(|run| !run.words.is_empty())) {
        runs = quoted;
    }
    if is_headed(&runs) {
        runs.retain(|run| run.follows_input_heading);
    }
    if runs.iter().any(|run| run.words.iter().any(|word| is_in_one_case(word))) {
        // What is in mixed case is then a title.
        runs.iter_mut().for_each(|run| run.words.retain(|word| is_in_one_case(word)));
    }
    let found: Vec<Sample> = runs.iter().filter(|run| run.words.len() == 1).map(Run::sample).collect();
    if found.is_empty() {
        return Err(Cause::NotOneWord { found: runs.iter().map(|run| run.words.len()).max().unwrap_or(0) });
    }
    Ok(found)
}

/// A text of two words, and perhaps their answer.
fn bare_pair(text: &str) -> Option<Sample<'_>> {
    let all: Vec<&str> = fields(text).take(4).collect();
    match all[..] {
        [first, second] if is_word(first) && is_word(second) => Some(vec![first, second]),
        [first, second, answer]
            if is_in_one_case(first) && is_in_one_case(second) && natural(answer).is_some() =>
        {
            Some(vec![first, second]).filter(|_| !is_one_of(first, &HEADINGS))
        }
        _ => None,
    }
}

/// As the judges' words are: all A to Z, or all a to z.
fn is_in_one_case(word: &str) -> bool {
    let is_all = |test: fn(&u8) -> bool| word.as_bytes().iter().all(test);
    !word.is_empty() && (is_all(u8::is_ascii_uppercase) || is_all(u8::is_ascii_lowercase))
}

pub(super) fn span(text: &str, words: &Sample) -> Span {
    let mut span = numbers::span(text, words[0], words[words.len() - 1]);
    // The closing quote is no part of what follows.
    span.body.end += usize::from(text[span.body.end..].starts_with(['"', '\'']));
    span
}

/// Letters, perhaps with digits among them.
pub(super) fn is_word(field: &str) -> bool {
    field.chars().all(char::is_alphanumeric) && field.chars().any(char::is_alphabetic)
}

/// What stands between quotes on one line, but for the keys of a record. Each comes with the text before it.
fn literals(text: &str) -> Vec<(&str, &str)> {
    let (mut found, mut gap_start, mut at) = (Vec::new(), 0, 0);
    while let Some(quote) = text[at..].find(['"', '\'']).map(|offset| at + offset)
        && found.len() < MAX_LITERALS
    {
        at = quote + 1;
        if text[quote..].starts_with("\"\"\"") {
            at += 2;
            continue;
        }
        let is_apostrophe = text[..quote].ends_with(char::is_alphanumeric);
        let mark = char::from(text.as_bytes()[quote]);
        let Some(length) = text[at..].find([mark, '\n']).filter(|_| !is_apostrophe) else { continue };
        if !text[at + length..].starts_with(mark) {
            continue;
        }
        let content = &text[at..at + length];
        at += length + 1;
        // Programs put a blank before a word, to count its letters from 1.
        let is_padding = content.len() < 2 && text[at..].trim_ascii_start().starts_with('+');
        if !is_padding && !text[at..].trim_ascii_start().starts_with(':') {
            found.push((&text[gap_start..quote], content));
            gap_start = at;
        }
    }
    found
}

/// Whether two literals with this between them are two arguments, and not two mentions in a sentence.
fn joins(gap: &str) -> bool {
    if gap.len() > MAX_GAP {
        return false;
    }
    let lead = gap.trim_end_matches("list(").trim_end_matches([' ', '\n', '+', '"', '\'']);
    let is_new_sample = fields(gap).any(|word| is_one_of(word, &HEADINGS) || cue(word) >= Some(Cue::Output));
    let is_new_tuple = gap.contains([')', ']', '}']) && gap.contains(['(', '[', '{']);
    (fields(gap).next().is_none() && !is_new_tuple) || (lead.ends_with(['=', ':']) && !is_new_sample)
}

/// Literals that are joined. A line break ends a pair, but three on one line are no pair.
fn runs_of_literals(text: &str) -> Vec<Run<'_>> {
    let (mut runs, mut run) = (Vec::new(), Run::default());
    for (gap, literal) in literals(text) {
        if run.words.is_empty() || !joins(gap) || (run.words.len() == 2 && gap.contains('\n')) {
            runs.push(run);
            let line = gap.rsplit('\n').next().unwrap_or(gap);
            let follows_input_heading =
                line.split_once(':').is_some_and(|(label, _)| is_input_heading(label));
            run = Run { words: Vec::new(), follows_input_heading };
        }
        run.words.push(literal);
    }
    runs.push(run);
    runs
}

/// Words on lines that follow one another.
#[derive(Default)]
struct Run<'a> {
    words: Vec<&'a str>,
    follows_input_heading: bool,
}

impl<'a> Run<'a> {
    fn sample(&self) -> Sample<'a> {
        self.words.clone()
    }

    /// Of more than two words, those in mixed case or another script may be a title or a greeting.
    fn close(mut self, runs: &mut Vec<Run<'a>>) {
        if self.words.iter().filter(|word| is_in_one_case(word)).count() == 2 {
            self.words.retain(|word| is_in_one_case(word));
        }
        if !self.words.is_empty() {
            runs.push(self);
        }
    }
}

fn runs_of_words(text: &str) -> Vec<Run<'_>> {
    let (mut runs, mut run) = (Vec::new(), Run::default());
    let mut after_gap = false;
    for line in text.lines() {
        let line = line.trim_ascii().trim_start_matches(['>', '/']);
        if !line.contains(char::is_alphanumeric) || line.starts_with("```") {
            after_gap = true;
            continue;
        }
        let (label, data) = line.split_once([':', '=']).unwrap_or(("", line));
        let is_input = is_input_heading(label);
        let is_named = fields(label).filter(|field| natural(field).is_none()).count() == 1
            && cue(label.trim_ascii()) < Some(Cue::Output);
        // Alone on the first line, two words are a title as likely as not, unless something parts them as cells.
        let is_headed = is_input || (run.follows_input_heading && run.words.len() < 2 && data.is_ascii());
        let max_words = if is_headed || data.contains([',', ';', '\t', '|']) { 2 } else { 1 };
        let words = words_on(data, max_words, is_headed).filter(|_| label.is_empty() || is_input || is_named);
        let Some(words) = words else {
            run.close(&mut runs);
            run = Run {
                words: Vec::new(),
                follows_input_heading: is_input_heading(line) && !line.contains('='),
            };
            continue;
        };
        // A blank line parts a title from the pair below it, and one pair from the next.
        let is_after_title = run.words.len() == 2 && !after_gap && is_title(text, &run);
        if is_after_title {
            run.words.remove(0);
        } else if is_input || (run.words.len() == 2 && after_gap && !is_title(text, &run)) {
            run.close(&mut runs);
            run = Run { words: Vec::new(), follows_input_heading: is_input };
        }
        run.words.extend(words);
        after_gap = false;
    }
    run.close(&mut runs);
    runs
}

/// Whether a blank line lies between a run's first word and its second.
fn is_title(text: &str, run: &Run) -> bool {
    let both = numbers::span(text, run.words[0], run.words[1]).body;
    text[both].lines().count() > 2
}

/// `None` unless the line holds only words, and few enough. Under a heading, a word with a stray mark in it
/// counts, so that it is refused by name.
fn words_on(line: &str, max_words: usize, is_headed: bool) -> Option<Vec<&str>> {
    if line.contains('(') {
        return None;
    }
    let mut words: Vec<&str> = fields(line).take(max_words + 2).collect();
    // A table's third column holds the answer.
    if words.len() == 3 && natural(words[2]).is_some() {
        words.pop();
    }
    let may_be_marred = is_headed && words.len() == 1;
    let is_marred =
        |word: &str| may_be_marred && word.starts_with(char::is_alphabetic) && !word.ends_with([':', '=']);
    let is_data = |word: &&str| (is_word(word) || is_marred(word)) && !is_one_of(word, &HEADINGS);
    ((1..=max_words).contains(&words.len()) && words.iter().all(is_data)).then_some(words)
}
