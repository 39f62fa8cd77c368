//! Inputs that a judge could send, from each kind's generator and shrinker.

use crate::kinds::MAX_SMALL_SIZE;
use crate::model::{Input, Statement};
use crate::reading::read_for;

/// Close together where 32-bit, 53-bit and 64-bit counts overflow.
const SIZES: [u32; 19] = [2, 3, 4, 5, 6, 7, 8, 10, 13, 16, 18, 20, 22, 26, 30, 32, 34, 40, 60];
/// Every mistake shows on an input this large.
pub(super) const MAX_TELLING_SIZE: u32 = 40;

/// From small to the judge's largest.
pub(super) fn sizes(statement: Statement) -> impl Iterator<Item = u32> {
    let largest = statement.max_size();
    SIZES
        .into_iter()
        .filter(move |size| statement.judge.sizes.contains(size) && *size < largest)
        .chain([largest])
}

/// Small first. At each size come the edge cases, and then random inputs. Last come the examples, for a
/// mistake so rare that none of those shows it.
pub(super) fn telling_inputs(statement: Statement) -> impl Iterator<Item = Input> {
    let (kind, mut rng) = (statement.spec.kind, fastrand::Rng::with_seed(1));
    let of_size = move |size| {
        let mut inputs = kind.edge_cases(statement, size);
        for _ in 0..if size <= MAX_SMALL_SIZE { 24 } else { 4 } {
            inputs.extend(kind.random(statement, size, &mut rng));
        }
        inputs
    };
    let examples = statement.spec.examples.iter().filter_map(move |(_, text)| read_for(statement, text));
    sizes(statement)
        .filter(|&size| size <= MAX_TELLING_SIZE)
        .flat_map(of_size)
        .chain(examples)
        .filter(move |input| statement.allows(input))
}

/// One that shows why brute force times out.
pub(crate) fn costliest_input(statement: Statement) -> Option<Input> {
    let sizes = SIZES.into_iter().chain([100]).rev();
    sizes
        .filter_map(|size| statement.spec.kind.costliest(statement, size))
        .find(|input| statement.allows(input))
}

/// Cuts an input down until its table plays at once.
pub(crate) fn replayable_part(mut input: Input) -> Input {
    const MAX_ENTRIES: usize = 1_000_000;
    /// The boldest cuts of every list are among so many.
    const CUTS_COMPARED: usize = 8;
    while input.size.area() > MAX_ENTRIES {
        let cuts = input.spec.kind.smaller(input.clone()).take(CUTS_COMPARED);
        let squarest =
            cuts.filter(|cut| cut.size.area() < input.size.area()).min_by_key(|cut| cut.size.side());
        let Some(cut) = squarest else { break };
        input = cut;
    }
    input
}

/// Those one step smaller, boldest first.
pub(super) fn smaller(input: &Input) -> Box<dyn Iterator<Item = Input>> {
    let statement = input.statement();
    Box::new(input.spec.kind.smaller(input.clone()).filter(move |other| statement.allows(other)))
}

pub(super) fn shrink(mut input: Input, fails: &dyn Fn(&Input) -> bool) -> Input {
    while let Some(next) = smaller(&input).find(|other| fails(other)) {
        input = next;
    }
    input
}
