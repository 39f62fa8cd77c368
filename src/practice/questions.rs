//! Chooses the entries to ask about.

use super::sheet::Sheet;
use super::{Exercise, ExerciseKind};
use crate::grid::State;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    /// Routes merge here.
    Merging,
    /// An obstacle changes the usual sum.
    Obstructed,
    /// A copy of its one source.
    Plain,
}

fn sort(sheet: &Sheet, state: State) -> Option<Sort> {
    let sources = sheet.sources(state);
    let reached = sources.iter().filter(|way| sheet.reached(way.from).is_some()).count();
    let stops_routes = |state: State| {
        sheet.is_obstacle(state.cell)
            && sheet.sources(state).iter().any(|way| sheet.reached(way.from).is_some())
    };
    let is_beside_obstacle = sources.iter().any(|way| stops_routes(way.from));
    match reached {
        _ if sheet.is_obstacle(state.cell) || state == sheet.board.graph().start() => None,
        _ if is_beside_obstacle || (reached > 0 && sheet.blocker(state).is_some()) => Some(Sort::Obstructed),
        0 => None,
        1 => Some(Sort::Plain),
        _ => Some(Sort::Merging),
    }
}

fn of_sort(sheet: &Sheet, wanted: Sort) -> Vec<State> {
    sheet.states().filter(|&state| sort(sheet, state) == Some(wanted)).collect()
}

/// How many questions, and how many of them are to involve an obstacle.
fn quota(exercise: Exercise) -> (usize, usize) {
    exercise.by_level(match exercise.kind {
        ExerciseKind::Predict => [(4, 1), (6, 2), (8, 3)],
        ExerciseKind::Fill => [(5, 1), (9, 3), (14, 5)],
    })
}

/// How nearly a board can meet the quota.
pub(super) fn fitness(sheet: &Sheet, exercise: Exercise) -> usize {
    let (count, obstructed) = quota(exercise);
    of_sort(sheet, Sort::Merging).len().min(count) + of_sort(sheet, Sort::Obstructed).len().min(obstructed)
}

/// In table order. The last cell is always asked, where there is anything to ask about it.
pub(super) fn choose(sheet: &Sheet, exercise: Exercise) -> Vec<State> {
    let (count, obstructed) = quota(exercise);
    let mut rng = fastrand::Rng::with_seed(exercise.seed.into());
    let [merging, tricky, plain] = [Sort::Merging, Sort::Obstructed, Sort::Plain].map(|wanted| {
        let mut states = of_sort(sheet, wanted);
        // `Rng::shuffle` draws a `usize`, which differs between wasm and native builds.
        (1..states.len()).for_each(|at| states.swap(at, rng.u32(..=at as u32) as usize));
        states
    });
    let any = || merging.iter().chain(&plain).chain(&tricky);
    let last = any().find(|state| state.cell == sheet.shape.size.last());
    let mut chosen = Vec::new();
    for &state in last.into_iter().chain(tricky.iter().take(obstructed)).chain(any()) {
        if chosen.len() < count && !chosen.contains(&state) {
            chosen.push(state);
        }
    }
    sheet.states().filter(|state| chosen.contains(state)).collect()
}
