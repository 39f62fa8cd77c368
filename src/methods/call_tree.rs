//! A part of brute force's tree of calls that is small enough to draw, and has as many repeats as such a part can.

use crate::recurrence::Recurrence;
use crate::shape::State;

/// So many fit side by side on a phone.
const LEAVES_THAT_FIT: usize = 8;
const MAX_CALLS: usize = 80;
const MAX_TREES_TOGETHER: usize = 5;
/// The entries that are filled first have the smallest trees, so the search can stop early.
const MAX_ROOTS_TRIED: usize = 1500;

/// A tree lists its calls in the order in which they are made.
pub(crate) struct Call {
    /// `None` for the answer, at the root of a tree that begins with several calls.
    pub state: Option<State>,
    /// Its place in the list.
    pub caller: Option<usize>,
    /// Whether the same call has been made before.
    pub is_repeat: bool,
}

/// `None` if it has too many calls.
fn tree_of(recurrence: &dyn Recurrence, roots: &[State]) -> Option<Vec<Call>> {
    let answer = (roots.len() > 1).then_some(Call { state: None, caller: None, is_repeat: false });
    let mut waiting: Vec<_> = roots.iter().rev().map(|&root| (root, answer.as_ref().map(|_| 0))).collect();
    let mut calls = Vec::from_iter(answer);
    while let Some((state, caller)) = waiting.pop() {
        let sources =
            recurrence.sources(state).into_iter().rev().filter(|&source| recurrence.is_open(source));
        waiting.extend(sources.map(|source| (source, Some(calls.len()))));
        let is_repeat = calls.iter().any(|call| call.state == Some(state));
        calls.push(Call { state: Some(state), caller, is_repeat });
        if calls.len() + waiting.len() > MAX_CALLS {
            return None;
        }
    }
    Some(calls)
}

/// Greater is better. A repeat that makes calls of its own shows what a cache saves.
fn merit(calls: &[Call]) -> (bool, bool, bool, isize) {
    let is_caller = |at: usize| calls.get(at + 1).is_some_and(|next| next.caller == Some(at));
    let fits = (0..calls.len()).filter(|&at| !is_caller(at)).count() <= LEAVES_THAT_FIT;
    let repeats = calls.iter().filter(|call| call.is_repeat).count();
    let folds = (0..calls.len()).any(|at| calls[at].is_repeat && is_caller(at));
    let size = if fits { (repeats * MAX_CALLS + calls.len()) as isize } else { -(calls.len() as isize) };
    (folds, repeats > 0, fits, size)
}

/// Empty if no call is made at all.
pub(crate) fn call_tree(recurrence: &dyn Recurrence) -> Vec<Call> {
    let (shape, mut roots) = (recurrence.shape(), Vec::new());
    // Only a call that brute force really makes may be the root.
    let (mut is_called, mut waiting) = (vec![false; shape.states()], recurrence.answer());
    while let Some(state) = waiting.pop() {
        if recurrence.is_open(state) && !std::mem::replace(&mut is_called[shape.index(state)], true) {
            waiting.append(&mut recurrence.sources(state));
        }
    }
    recurrence.each_entry(&mut |entry| {
        if roots.len() < MAX_ROOTS_TRIED && is_called[shape.index(entry)] {
            roots.push(entry);
        }
    });
    let mut of_answer = recurrence.answer();
    of_answer.retain(|&entry| recurrence.is_open(entry));
    // Where the answer is the best of many entries, their trees may be all that overlaps.
    let first_few = (2..=of_answer.len().min(MAX_TREES_TOGETHER)).map(|count| &of_answer[..count]);
    let trees = first_few.chain(roots.chunks(1)).filter_map(|roots| tree_of(recurrence, roots));
    trees.max_by_key(|calls| merit(calls)).unwrap_or_default()
}
