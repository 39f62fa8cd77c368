//! What the kinds made of lists share: their link code, and their shrinker.

use std::ops::Range;

use super::checksum::{read_leb128, seal, unseal, write_leb128};
use crate::model::{Context, Input, Spec};
use crate::refusal::Cause;

/// Stands where a board code has its size. `docs/links.md` gives the format.
const MARK: &str = "l.";

pub(crate) fn code(input: &Input) -> String {
    let mut bytes = Vec::new();
    for list in input.lists.iter() {
        write_leb128(&mut bytes, list.len() as u32);
        for &number in list {
            // Zigzag, so that a small negative number is short too.
            write_leb128(&mut bytes, (number << 1 ^ number >> 31) as u32);
        }
    }
    MARK.to_owned() + &seal(input.spec.id, bytes)
}

pub(crate) fn decode(spec: &'static Spec, code: &str, context: Context) -> Result<Input, Cause> {
    Input::of_lists(spec, lists_in(spec, code).ok_or(Cause::DamagedBoard)?, context)
}

fn lists_in(spec: &Spec, code: &str) -> Option<Vec<Vec<i32>>> {
    let bytes = unseal(spec.id, code.strip_prefix(MARK)?)?;
    let (mut rest, mut lists) = (&bytes[..], Vec::new());
    while !rest.is_empty() {
        let mut list = Vec::new();
        for _ in 0..read_leb128(&mut rest)? {
            let zigzag = read_leb128(&mut rest)?;
            list.push((zigzag >> 1) as i32 ^ -((zigzag & 1) as i32));
        }
        lists.push(list);
    }
    Some(lists)
}

/// Stretches of a list to leave out: halves, then quarters, down to single items, each time from the end.
pub(crate) fn runs(count: u32) -> Vec<Range<u32>> {
    let (mut runs, mut length) = (Vec::new(), count / 2);
    while length > 0 {
        for at in (0..count / length).rev() {
            runs.push(at * length..(at + 1) * length);
        }
        length /= 2;
    }
    runs
}

/// Without a run of one list, long runs first, or with one item nearer to `simplest`.
pub(crate) fn smaller(input: Input, simplest: i32) -> Box<dyn Iterator<Item = Input>> {
    // Each is a list, a stretch of it, and what takes that stretch's place.
    let mut changes: Vec<(usize, Range<u32>, Option<i32>)> = Vec::new();
    for (which, list) in input.lists.iter().enumerate() {
        for run in runs(list.len() as u32) {
            let at = changes.partition_point(|(_, other, _)| other.len() >= run.len());
            changes.insert(at, (which, run, None));
        }
    }
    for (which, list) in input.lists.iter().enumerate() {
        for (at, &item) in (0..).zip(list).filter(|&(_, &item)| item > simplest) {
            for simpler in [simplest, simplest + (item - simplest) / 2, item - 1] {
                changes.push((which, at..at + 1, Some(simpler)));
            }
        }
    }
    Box::new(changes.into_iter().filter_map(move |(which, run, item)| {
        let mut lists = input.lists.to_vec();
        lists[which] = spliced(&lists[which], run.start as usize..run.end as usize, item.as_slice());
        input.with_lists(lists).ok()
    }))
}

/// The list with `items` in place of a stretch.
pub(crate) fn spliced(list: &[i32], stretch: Range<usize>, items: &[i32]) -> Vec<i32> {
    [&list[..stretch.start], items, &list[stretch.end..]].concat()
}
