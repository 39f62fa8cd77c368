//! Two words, which label the rows and the columns of a table of their prefixes.

mod read;

use fastrand::Rng;

use super::lists;
use crate::model::{Direction, Edit, Input, InputKind, Samples, Spec, Statement};
use crate::reader::Form;
use crate::refusal::Cause;
use crate::shape::{Axis, Size};

const MAX_LENGTH: u32 = 2000;
const ALPHABET: u32 = 26;

pub(crate) struct TwoWords;

fn letter(code: i32) -> Option<char> {
    char::from_u32(code as u32)
}

pub(crate) fn text_of(word: &[i32]) -> String {
    word.iter().filter_map(|&code| letter(code)).collect()
}

/// Takes no more than it needs to see that a word is too long.
fn codes_of(text: &str) -> Vec<i32> {
    text.chars().take(MAX_LENGTH as usize + 1).map(|letter| letter as i32).collect()
}

/// From 0, which stands for the empty prefix.
pub(crate) fn axis(word: &[i32]) -> Axis {
    let word = word.to_vec();
    Axis::QUANTITY
        .labelled(move |length| text_of(&word[(length as usize).saturating_sub(1)..length as usize]))
}

/// As JSON values.
pub(crate) fn quoted(input: &Input) -> String {
    format!("\"{}\", \"{}\"", text_of(&input.lists[0]), text_of(&input.lists[1]))
}

/// A word on each line; in quotes, if one is empty or could be taken for a number.
pub(crate) fn on_two_lines(input: &Input) -> String {
    let words = [text_of(&input.lists[0]), text_of(&input.lists[1])];
    if words.iter().all(|word| read::is_word(word)) { words.join("\n") + "\n" } else { quoted(input) + "\n" }
}

/// Whether every letter lies between these two.
pub(crate) fn is_spelt_with(input: &Input, first: char, last: char) -> bool {
    input.lists.iter().flatten().all(|code| (first as i32..=last as i32).contains(code))
}

/// The first letter of the judge's alphabet.
fn first_letter(statement: Statement) -> i32 {
    let small = Input::of_lists(statement.spec, vec![codes_of("a"), codes_of("a")]);
    if small.is_ok_and(|small| statement.allows(&small)) { 'a' as i32 } else { 'A' as i32 }
}

/// `letter` gives each place in each word its letter, counted from the alphabet's first.
fn spelt(
    statement: Statement,
    lengths: [u32; 2],
    letter: &mut dyn FnMut(usize, u32) -> u32,
) -> Option<Input> {
    let (first, mut words) = (first_letter(statement), vec![Vec::new(), Vec::new()]);
    for (which, word) in words.iter_mut().enumerate() {
        for at in 0..lengths[which] {
            word.push(first + (letter(which, at) % ALPHABET) as i32);
        }
    }
    Input::of_lists(statement.spec, words).ok().map(|input| statement.adopt(input))
}

/// With few enough letters that there are matches to see.
fn by_hand(statement: Statement, lengths: [u32; 2], seed: u32) -> Option<Input> {
    let mut rng = Rng::with_seed(seed.into());
    spelt(statement, lengths, &mut |_, _| rng.u32(..4))
}

impl InputKind for TwoWords {
    fn check(&self, input: &Input) -> Result<Size, Cause> {
        let [down, across] = &input.lists[..] else {
            return Err(Cause::WordCount { found: input.lists.len() });
        };
        if down.len().max(across.len()) > MAX_LENGTH as usize {
            return Err(Cause::TooLong { most: MAX_LENGTH });
        }
        match down.iter().chain(across).find(|&&code| !letter(code).is_some_and(char::is_alphanumeric)) {
            Some(&code) => Err(Cause::BadLetter { value: text_of(&[code]) }),
            None => Ok(Size { rows: down.len() as u32 + 1, cols: across.len() as u32 + 1 }),
        }
    }

    fn dimensions(&self, input: &Input) -> Vec<u32> {
        vec![input.rows() - 1, input.cols() - 1]
    }

    fn read<'a>(&'a self, spec: &'static Spec, text: &'a str, _: Option<bool>) -> Result<Samples<'a>, Cause> {
        let pairs = read::pairs(text)?;
        let spans = pairs.iter().map(|pair| read::span(text, pair)).collect();
        let inputs = pairs.into_iter().map(move |[down, across]| {
            Ok((Input::of_lists(spec, vec![codes_of(down), codes_of(across)])?, Form::Plain))
        });
        Ok(Samples { spans, inputs: Box::new(inputs) })
    }

    fn edit(&self, input: &Input, edit: Edit) -> Result<Input, Cause> {
        let mut words = input.lists.to_vec();
        match edit {
            Edit::Field { index: index @ 0..2, text } => words[index] = codes_of(text.trim()),
            Edit::Label { axis, position, text } => {
                let word = &mut words[usize::from(axis == Direction::Cols)];
                if (1..=word.len()).contains(&position) {
                    *word = lists::spliced(word, position - 1..position, &codes_of(text.trim()));
                }
            }
            Edit::Random(seed) => {
                let lengths = [&words[0], &words[1]].map(|word| word.len().max(3) as u32);
                words = by_hand(input.statement(), lengths, seed).map_or(words, |other| other.lists.to_vec());
            }
            Edit::Clear => words = vec![Vec::new(), Vec::new()],
            _ => {}
        }
        input.with_lists(words)
    }

    fn fields(&self, input: &Input) -> Vec<String> {
        vec![text_of(&input.lists[0]), text_of(&input.lists[1])]
    }

    fn code(&self, input: &Input) -> String {
        lists::code(input)
    }

    fn decode(&self, spec: &'static Spec, code: &str, _: bool) -> Result<Input, Cause> {
        lists::decode(spec, code)
    }

    /// No letter matches, so every call makes two more.
    fn costliest(&self, statement: Statement, length: u32) -> Option<Input> {
        spelt(statement, [length; 2], &mut |which, _| which as u32)
    }

    /// No match, all matches, one word the other reversed, and one letter against many.
    fn edge_cases(&self, statement: Statement, length: u32) -> Vec<Input> {
        let cases = [
            self.costliest(statement, length),
            spelt(statement, [length; 2], &mut |_, at| at),
            spelt(statement, [length; 2], &mut |which, at| if which == 0 { at } else { length - 1 - at }),
            spelt(statement, [1, length], &mut |_, _| 0),
            spelt(statement, [length, 1], &mut |_, _| ALPHABET - 1),
        ];
        cases.into_iter().flatten().collect()
    }

    fn random(&self, statement: Statement, length: u32, rng: &mut Rng) -> Option<Input> {
        let (other, letters) = (rng.u32(length.div_ceil(2)..=length), rng.u32(2..=length.clamp(2, ALPHABET)));
        let lengths = if rng.bool() { [length, other] } else { [other, length] };
        spelt(statement, lengths, &mut |_, _| rng.u32(..letters))
    }

    fn largest(&self, statement: Statement, rng: &mut Rng) -> Vec<Input> {
        spelt(statement, [statement.max_size(); 2], &mut |_, _| rng.u32(..ALPHABET)).into_iter().collect()
    }

    fn for_practice(&self, statement: Statement, level: u32, seed: u32) -> Option<Input> {
        by_hand(statement, [level + 2, level + 3], seed)
    }

    fn smaller(&'static self, input: Input) -> Box<dyn Iterator<Item = Input>> {
        let simplest = first_letter(input.statement());
        lists::smaller(input, simplest)
    }
}
