//! Makes words in a judge's alphabet.

use fastrand::Rng;

use crate::model::{Input, Statement};

const ALPHABET: u32 = 26;
/// An interpreter takes about a second for two words this long.
const LONGEST_TRIED: u32 = 1000;

/// The first letter of the alphabet that this input's judge takes.
pub(super) fn first_letter(input: &Input) -> i32 {
    let small = input.with_lists(vec![vec!['a' as i32]; input.lists.len()]);
    if small.is_ok_and(|small| input.statement().allows(&small)) { 'a' as i32 } else { 'A' as i32 }
}

/// `letter` gives each place in each word its letter, counted from the alphabet's first.
fn spelt(statement: Statement, lengths: &[u32], letter: &mut dyn FnMut(usize, u32) -> u32) -> Option<Input> {
    let input =
        Input::of_lists(statement.spec, vec![vec!['a' as i32]; lengths.len()], statement.context()).ok()?;
    let (first, mut words) = (first_letter(&input), Vec::new());
    for (which, &length) in lengths.iter().enumerate() {
        words.push((0..length).map(|at| first + (letter(which, at) % ALPHABET) as i32).collect());
    }
    input.with_lists(words).ok()
}

/// With few enough letters that there are matches to see.
pub(super) fn by_hand(statement: Statement, lengths: &[u32], seed: u32) -> Option<Input> {
    let mut rng = Rng::with_seed(seed.into());
    spelt(statement, lengths, &mut |_, _| rng.u32(..4))
}

/// Letters that are compared never match, so every call makes several more.
pub(super) fn costliest(statement: Statement, lengths: &[u32]) -> Option<Input> {
    spelt(statement, lengths, &mut |which, at| if lengths.len() == 1 { at } else { which as u32 })
}

/// No match, all matches, a mirror image, one letter against many, and nothing at all.
pub(super) fn edge_cases(statement: Statement, count: usize, length: u32) -> Vec<Input> {
    let alike = &[length; 2][..count];
    let mut cases = vec![costliest(statement, alike)];
    if count == 1 {
        cases.push(spelt(statement, alike, &mut |_, _| 0));
        cases.push(spelt(statement, alike, &mut |_, at| at.min(length - 1 - at)));
    } else {
        cases.push(spelt(statement, alike, &mut |_, at| at));
        cases.push(spelt(statement, alike, &mut |which, at| if which == 0 { at } else { length - 1 - at }));
        cases.push(spelt(statement, &[1, length], &mut |_, _| 0));
        cases.push(spelt(statement, &[length, 1], &mut |_, _| ALPHABET - 1));
    }
    if statement.judge.sizes.contains(&0) {
        cases.extend(
            [[0, length - 1], [length, 0]].map(|lengths| spelt(statement, &lengths, &mut |_, at| at)),
        );
    }
    cases.into_iter().flatten().collect()
}

pub(super) fn random(statement: Statement, count: usize, length: u32, rng: &mut Rng) -> Option<Input> {
    let (other, letters) = (rng.u32(length.div_ceil(2)..=length), rng.u32(2..=length.clamp(2, ALPHABET)));
    let lengths = if count == 1 || rng.bool() { [length, other] } else { [other, length] };
    spelt(statement, &lengths[..count], &mut |_, _| rng.u32(..letters))
}

/// Where the judge's words are longer than can be waited for, each has its turn at that length.
pub(super) fn largest(statement: Statement, count: usize, rng: &mut Rng) -> Vec<Input> {
    let long = statement.max_size();
    let short = long.min(LONGEST_TRIED * LONGEST_TRIED / long);
    let mut lengths = vec![[long, short], [short, long]];
    lengths.dedup();
    lengths
        .iter()
        .filter_map(|lengths| spelt(statement, &lengths[..count], &mut |_, _| rng.u32(..ALPHABET)))
        .collect()
}
