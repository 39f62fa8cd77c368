//! Chooses the entries to ask about.

use super::{Exercise, ExerciseKind};
use crate::methods::finished::Finished;
use crate::shape::State;

/// More terms that each read two entries are too many to work by hand.
const MAX_PAIRS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    /// Several terms meet here.
    Merging,
    /// An obstacle changes the usual sum, or a lone term brings a number of its own.
    Tricky,
    /// A copy of its one source.
    Plain,
}

fn sort(table: &Finished, state: State) -> Option<Sort> {
    let recurrence = &table.recurrence;
    let (rule, terms) = (recurrence.rule(state), recurrence.terms_of(state));
    let pairs = terms.iter().filter(|term| term.second.is_some()).count();
    if table.is_obstacle(state.cell) || recurrence.sources(state).is_empty() || pairs > MAX_PAIRS {
        return None;
    }
    // A reply is a whole number, and all that it is made from must be in sight.
    let is_in_sight = || recurrence.sources(state).into_iter().all(|source| table.shape.contains(source));
    if recurrence.expressions().is_some() && !(table.is_reached(state) && is_in_sight()) {
        return None;
    }
    let stops_routes = |state: State| {
        table.is_obstacle(state.cell) && recurrence.sources(state).iter().any(|&from| table.is_reached(from))
    };
    let reached = terms.iter().filter(|term| term.reads().all(|read| table.is_reached(read))).count();
    if recurrence.sources(state).into_iter().any(stops_routes) || (reached > 0 && rule.blocker.is_some()) {
        return Some(Sort::Tricky);
    }
    // With no input in the cell either, a max of zeros asks nothing.
    let is_empty = table.value(state) == 0
        && recurrence.combine().chooses()
        && recurrence.cell_input(state.cell).is_none();
    match reached {
        0 => None,
        1 if terms[0].constant != 0 => Some(Sort::Tricky),
        2.. if !is_empty => Some(Sort::Merging),
        _ => Some(Sort::Plain),
    }
}

fn of_sort(table: &Finished, wanted: Sort) -> Vec<State> {
    table.entries.iter().copied().filter(|&state| sort(table, state) == Some(wanted)).collect()
}

/// How many questions, and how many of them are to be tricky.
fn quota(exercise: Exercise) -> (usize, usize) {
    exercise.by_level(match exercise.kind {
        ExerciseKind::Predict => [(4, 1), (6, 2), (8, 3)],
        ExerciseKind::Fill => [(5, 1), (9, 3), (14, 5)],
    })
}

/// How nearly a table can meet the quota.
pub(super) fn fitness(table: &Finished, exercise: Exercise) -> usize {
    let (count, tricky_count) = quota(exercise);
    of_sort(table, Sort::Merging).len().min(count) + of_sort(table, Sort::Tricky).len().min(tricky_count)
}

/// In the order of filling. The last cell is always asked, where there is anything to ask about it.
pub(super) fn choose(table: &Finished, exercise: Exercise) -> Vec<State> {
    let (count, tricky_count) = quota(exercise);
    let mut rng = fastrand::Rng::with_seed(exercise.seed.into());
    let [merging, tricky, plain] = [Sort::Merging, Sort::Tricky, Sort::Plain].map(|wanted| {
        let mut states = of_sort(table, wanted);
        // `Rng::shuffle` draws a `usize`, which differs between wasm and native builds.
        (1..states.len()).for_each(|at| states.swap(at, rng.u32(..=at as u32) as usize));
        states
    });
    let any = || merging.iter().chain(&plain).chain(&tricky);
    let last = any().find(|state| Some(state.cell) == table.entries.last().map(|last| last.cell));
    let mut chosen = Vec::new();
    for &state in last.into_iter().chain(tricky.iter().take(tricky_count)).chain(any()) {
        if chosen.len() < count && !chosen.contains(&state) {
            chosen.push(state);
        }
    }
    table.entries.iter().copied().filter(|state| chosen.contains(state)).collect()
}
