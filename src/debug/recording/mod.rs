//! Finds the table in a learner's program, from a log of its reads and writes.
//!
//! On a tiny failing board almost any reading of a table fits. So the program is also run on a larger
//! board, the probe, which settles what the keys mean.

mod fit;
mod history;
mod log;
mod placed;
mod placing;
mod replay;
#[cfg(test)]
mod tests;

use serde::Serialize;
use tsify::Tsify;

pub(crate) use replay::Note;

use super::table::Findings;
use super::trial::Run;
use crate::board::Board;
use crate::methods::Method;
use crate::problems::Problem;
use crate::solution::Solution;
use fit::{Case, Fit};
use history::{Access, History, Words};
use log::Log;
use placed::Placed;
use placing::{Form, Placing, placings};

const MOST_VARIABLES: usize = 16;
/// Of the variables that could each be one layer, so many are tried together.
const MOST_PARTS: usize = 5;

pub(crate) struct Recording<'a> {
    board: &'a Board,
    log: &'a str,
    answer: Option<&'a str>,
}

impl<'a> Recording<'a> {
    pub fn of(board: &'a Board, run: &'a Run) -> Recording<'a> {
        Recording { board, log: run.log.as_deref().unwrap_or(""), answer: run.answer().0 }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Showcase {
    pub name: String,
    /// These two are about the program on this board.
    pub is_right: bool,
    pub has_crashed: bool,
    pub is_rolling: bool,
    /// Its rows are one and the same list, and its answer is wrong.
    pub shares_rows: bool,
    /// Cell by cell, what it held before the first step, with commas between layers.
    pub initial: Vec<String>,
    /// Unset where its meaning is unclear. Only a wrong answer makes a cell wrong.
    pub findings: Option<Findings>,
    /// The step that leaves the first wrong value; the last, if the program never writes there.
    pub first_wrong_step: Option<u32>,
}

struct Found {
    history: History,
    placing: Placing,
    on_probe: Fit,
    /// Whether its entries are worked out from others of its own.
    feeds_itself: bool,
}

/// A program's variables that can be laid over the board, likeliest first.
pub(crate) struct Recordings {
    case: Case,
    /// A table that a crash left half filled proves nothing.
    has_crashed: bool,
    found: Vec<Found>,
}

impl Recordings {
    pub fn probe(problem: Problem) -> Option<Board> {
        Some(crate::read(problem, problem.spec().examples[0].1).ok()?.board)
    }

    pub fn new(shown: &Recording, probe: &Recording) -> Recordings {
        let mut words = Words::default();
        let on_probe = histories(probe, &[], &mut words);
        let on_shown = histories(shown, &on_probe, &mut words);
        let [case, probe_case] = [shown, probe].map(|recording| Case::new(recording.board, recording.answer));
        let find = |history: History| {
            let on_probe = on_probe.iter().find(|other| other.name == history.name);
            let (known, known_case) = on_probe.map_or((&history, &case), |other| (other, &probe_case));
            let (placing, on_probe) = likeliest((known, known_case), (&history, &case))?;
            let uses_another = |write: &Access| write.reads.iter().any(|read| read.entry != write.entry);
            let feeds_itself = known.writes().any(uses_another);
            Some(Found { history, placing, on_probe, feeds_itself })
        };
        let mut found: Vec<Found> = on_shown.into_iter().filter_map(find).collect();
        found.sort_by_key(|it| {
            std::cmp::Reverse((it.on_probe.is_clear(), it.feeds_itself, it.on_probe.rank()))
        });
        Recordings { case, has_crashed: shown.answer.is_none(), found }
    }

    pub fn names(&self) -> Vec<String> {
        self.found.iter().map(|found| found.history.name.clone()).collect()
    }

    /// Whether the first is a table, rather than the input or a list of marks.
    pub fn has_table(&self) -> bool {
        self.found.first().is_some_and(|found| found.on_probe.is_clear() || found.feeds_itself)
    }

    /// Nothing where it was never used on this board.
    pub fn show(&self, index: usize) -> Option<(Showcase, Solution, Vec<Note>)> {
        let (Found { history, placing, on_probe, .. }, right) = (self.found.get(index)?, &self.case.forward);
        let shape = right.trace.shape();
        let placed = Placed::new(history, placing, shape);
        let is_right = self.case.is_right;
        let may_accuse =
            !is_right && (self.case.printed.is_none() || self.case.fit(&placed, placing).gives_answer);
        let findings =
            (on_probe.is_clear() && !self.has_crashed).then(|| self.case.findings(&placed, placing));
        let findings = findings.filter(|findings| may_accuse || findings.first.is_none());
        let last_store = |state| placed.stores.iter().rposition(|store| store.state == state);
        let first = findings.as_ref().and_then(|findings| findings.first.as_ref());
        let label =
            |cell| shape.states_of(cell).map(|state| placed.initial[shape.index(state)].unwrap_or(""));
        let showcase = Showcase {
            name: history.name.clone(),
            is_right,
            has_crashed: self.has_crashed,
            is_rolling: matches!(placing.form, Form::Rolling { .. }),
            shares_rows: history.shares_rows && !is_right,
            initial: shape.size.cells().map(|cell| label(cell).collect::<Vec<_>>().join(",")).collect(),
            first_wrong_step: first
                .map(|(_, step)| last_store(step.focus).map_or(placed.stores.len(), |at| at + 1) as u32),
            findings,
        };
        let answer = right.answer();
        let solution =
            Solution::of_trace(right.board.clone(), Method::Table, replay::trace(&placed, shape), answer);
        (!placed.stores.is_empty())
            .then(|| (showcase, solution, placed.stores.iter().map(replay::note).collect()))
    }
}

/// Those that are written, here or in `known`: on a tiny board, a table may only be read.
fn histories(recording: &Recording, known: &[History], words: &mut Words) -> Vec<History> {
    let log = Log::parse(recording.log);
    let variables = log.variables();
    let mut alone: Vec<_> =
        variables.iter().take(MOST_VARIABLES).map(|it| (it, History::of(&log, &[it], words))).collect();
    alone.retain(|(_, history)| {
        history.writes().next().is_some() || known.iter().any(|other| other.name == history.name)
    });
    let mut all = Vec::new();
    if recording.board.graph().shape().layers == 3 {
        let is_flat = |history: &History| history.writes().all(|write| write.key.len() == 2);
        let parts: Vec<_> = alone.iter().filter(|(_, history)| is_flat(history)).take(MOST_PARTS).collect();
        for chosen in (0_u32..1 << parts.len()).filter(|bits| bits.count_ones() == 3) {
            let three: Vec<_> =
                (0..parts.len()).filter(|at| chosen >> at & 1 == 1).map(|at| parts[at].0).collect();
            all.push(History::of(&log, &three, words));
        }
    }
    all.extend(alone.into_iter().map(|(_, history)| history));
    all
}

/// The best on the probe; among equals, the best on the board shown.
fn likeliest(probe: (&History, &Case), shown: (&History, &Case)) -> Option<(Placing, Fit)> {
    let fit = |(history, case): (&History, &Case), placing: &Placing| {
        case.fit(&Placed::new(history, placing, case.forward.trace.shape()), placing)
    };
    let all = placings(probe.0, probe.1.forward.trace.shape());
    let mut fits: Vec<(Placing, Fit)> =
        all.into_iter().map(|placing| (placing, fit(probe, &placing))).collect();
    let best = fits.iter().map(|(_, fit)| fit.rank()).max()?;
    fits.retain(|(_, fit)| fit.rank() == best);
    match best {
        (true, _) => fits.into_iter().min_by_key(|(placing, _)| -fit(shown, placing).score()),
        (false, landed) => fits.first().copied().filter(|_| landed > 0),
    }
}
