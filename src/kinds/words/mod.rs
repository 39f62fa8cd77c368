//! Two words, which label the rows and the columns of a table of their prefixes; or one, for a table of its spans.

mod generate;
mod read;

use fastrand::Rng;

use super::lists;
use crate::model::{Context, Direction, Edit, Input, InputKind, LimitBreach, Samples, Spec, Statement};
use crate::reader::{Form, fields, natural};
use crate::refusal::Cause;
use crate::shape::{Axis, Size};

pub(crate) struct Words {
    /// 1 or 2.
    pub count: usize,
    pub max_length: u32,
}

fn letter(code: i32) -> Option<char> {
    char::from_u32(code as u32)
}

pub(crate) fn text_of(word: &[i32]) -> String {
    word.iter().filter_map(|&code| letter(code)).collect()
}

/// From 0, which stands for the empty prefix.
pub(crate) fn prefix_axis(word: &[i32]) -> Axis {
    let word = word.to_vec();
    Axis::QUANTITY
        .labelled(move |length| text_of(&word[(length as usize).saturating_sub(1)..length as usize]))
}

/// As JSON values.
pub(crate) fn quoted(input: &Input) -> String {
    input.lists.iter().map(|word| format!("\"{}\"", text_of(word))).collect::<Vec<_>>().join(", ")
}

/// As LeetCode shows them.
pub(crate) fn named(input: &Input) -> String {
    let parameters = input.judge().call.iter().flat_map(|call| call.parameters);
    let name = |((name, _), word): (&(&str, _), &Vec<i32>)| format!("{name} = \"{}\"", text_of(word));
    parameters.zip(input.lists.iter()).map(name).collect::<Vec<_>>().join(", ") + "\n"
}

/// A word on each line; in quotes, if one is empty or could be taken for a number.
pub(crate) fn on_lines(input: &Input) -> String {
    let words: Vec<String> = input.lists.iter().map(|word| text_of(word)).collect();
    if words.iter().all(|word| read::is_word(word)) { words.join("\n") + "\n" } else { quoted(input) + "\n" }
}

/// Whether every letter lies between these two.
fn is_spelt_with(input: &Input, first: char, last: char) -> bool {
    input.lists.iter().flatten().all(|code| (first as i32..=last as i32).contains(code))
}

pub(crate) fn capitals_only(input: &Input) -> Option<LimitBreach> {
    LimitBreach::unless(is_spelt_with(input, 'A', 'Z'), "capitals")
}

pub(crate) fn small_letters_only(input: &Input) -> Option<LimitBreach> {
    LimitBreach::unless(is_spelt_with(input, 'a', 'z'), "smallLetters")
}

/// The open judge, unless the letters are in the case that only another takes.
fn with_likeliest_judge(input: Input, form: Form) -> (Input, Form) {
    if (input.judge().limits)(&input).is_none() {
        return (input, form);
    }
    match input.spec.judges.iter().find(|judge| (judge.limits)(&input).is_none()) {
        Some(judge) => (Input { chosen_judge: Some(judge), ..input }, form),
        None => (input, Form::Free),
    }
}

impl Words {
    /// Takes no more than it needs to see that a word is too long.
    fn codes_of(&self, text: &str) -> Vec<i32> {
        text.chars().take(self.max_length as usize + 1).map(|letter| letter as i32).collect()
    }

    /// The position on an axis of a word's first letter.
    fn first_label(&self) -> usize {
        self.count - 1
    }
}

impl InputKind for Words {
    fn check(&self, input: &Input) -> Result<Size, Cause> {
        let size = match (&input.lists[..], self.count) {
            ([down, across], 2) => Size { rows: down.len() as u32 + 1, cols: across.len() as u32 + 1 },
            ([word], 1) if !word.is_empty() => Size { rows: word.len() as u32, cols: word.len() as u32 },
            (_, 1) => return Err(Cause::NotOneWord { found: 0 }),
            (words, _) => return Err(Cause::WordCount { found: words.len() }),
        };
        if input.lists.iter().any(|word| word.len() > self.max_length as usize) {
            return Err(Cause::TooLong { most: self.max_length });
        }
        match input.lists.iter().flatten().find(|&&code| !letter(code).is_some_and(char::is_alphanumeric)) {
            Some(&code) => Err(Cause::BadLetter { value: text_of(&[code]) }),
            None => Ok(size),
        }
    }

    fn dimensions(&self, input: &Input) -> Vec<u32> {
        input.lists.iter().map(|word| word.len() as u32).collect()
    }

    fn read<'a>(
        &'a self,
        spec: &'static Spec,
        text: &'a str,
        context: Context,
    ) -> Result<Samples<'a>, Cause> {
        let samples = if self.count == 1 { read::singles(text)? } else { read::pairs(text)? };
        let spans = samples.iter().map(|words| read::span(text, words)).collect();
        // Above many numbers, words are the names of columns.
        let heads_numbers = !text.contains('"') && fields(text).filter_map(natural).nth(2).is_some();
        let form = if heads_numbers { Form::Free } else { Form::Plain };
        let inputs = samples.into_iter().map(move |words| {
            let words = words.into_iter().map(|word| self.codes_of(word)).collect();
            Ok(with_likeliest_judge(Input::of_lists(spec, words, context)?, form))
        });
        Ok(Samples::new(spans, inputs))
    }

    fn edit(&self, input: &Input, edit: Edit) -> Result<Input, Cause> {
        let mut words = input.lists.to_vec();
        match edit {
            Edit::Field { index, text } if index < self.count => words[index] = self.codes_of(text.trim()),
            Edit::Label { axis, position, text } => {
                let word = &mut words[if axis == Direction::Cols { self.count - 1 } else { 0 }];
                if let Some(at) = position.checked_sub(self.first_label()).filter(|&at| at < word.len()) {
                    *word = lists::spliced(word, at..at + 1, &self.codes_of(text.trim()));
                }
            }
            Edit::Random(seed) => {
                let lengths: Vec<u32> = words.iter().map(|word| word.len().max(3) as u32).collect();
                words = generate::by_hand(input.statement(), &lengths, seed)
                    .map_or(words, |other| other.lists.to_vec());
            }
            Edit::Clear => words.iter_mut().for_each(|word| word.truncate(1 - self.first_label())),
            _ => {}
        }
        input.with_lists(words)
    }

    fn fields(&self, input: &Input) -> Vec<Option<String>> {
        input.lists.iter().map(|word| Some(text_of(word))).collect()
    }

    fn code(&self, input: &Input) -> String {
        lists::code(input)
    }

    fn decode(&self, spec: &'static Spec, code: &str, context: Context) -> Result<Input, Cause> {
        lists::decode(spec, code, context)
    }

    fn costliest(&self, statement: Statement, length: u32) -> Option<Input> {
        generate::costliest(statement, &[length; 2][..self.count])
    }

    fn edge_cases(&self, statement: Statement, length: u32) -> Vec<Input> {
        generate::edge_cases(statement, self.count, length)
    }

    fn random(&self, statement: Statement, length: u32, rng: &mut Rng) -> Option<Input> {
        generate::random(statement, self.count, length, rng)
    }

    fn largest(&self, statement: Statement, rng: &mut Rng) -> Vec<Input> {
        generate::largest(statement, self.count, rng)
    }

    fn for_practice(&self, statement: Statement, level: u32, seed: u32) -> Option<Input> {
        let lengths = if self.count == 1 { vec![level + 4] } else { vec![level + 2, level + 3] };
        generate::by_hand(statement, &lengths, seed)
    }

    fn smaller(&'static self, input: Input) -> Box<dyn Iterator<Item = Input>> {
        let simplest = generate::first_letter(&input);
        lists::smaller(input, simplest)
    }
}
