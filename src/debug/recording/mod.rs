//! Finds the tables in a learner's program, from a log of its reads and writes, and holds them against the right one.
//!
//! On a tiny failing input almost any reading of a table fits. So the program is also run on a larger
//! input, the probe, which settles what the keys mean.

mod case;
mod comparison;
mod fit;
mod history;
mod log;
mod mapped;
mod mapping;
mod own_table;
mod placing;
mod sorted;
#[cfg(test)]
mod tests;

pub(crate) use comparison::{Comparison, FirstWrong};
pub(crate) use own_table::{Mention, Note};

use super::trial::{Run, Task};
use crate::model::{Input, Statement};
use crate::reading::read_for;
use crate::shape::Shape;
use crate::table::Table;
use case::Case;
use fit::{Fit, likeliest};
use history::{History, Words};
use log::Log;
use mapped::Mapped;
use mapping::KeyMapping;
use own_table::OwnTable;

/// Noting every access makes a program many times slower.
const RECORDING_MILLIS: f64 = 10_000.0;
const MAX_COMPARED_WORK: usize = 101 * 101;
const MAX_VARIABLES: usize = 24;
/// Of the variables that could each be one layer or row, so many are tried together.
const MAX_PARTS: usize = 5;

pub(crate) struct Recording<'a> {
    input: &'a Input,
    run: &'a Run,
}

impl<'a> Recording<'a> {
    pub fn of(input: &'a Input, run: &'a Run) -> Recording<'a> {
        Recording { input, run }
    }
}

/// One way to show a variable.
#[derive(Clone)]
pub struct Offer {
    pub name: String,
    /// Whether a rolling row gets a new row of cells for each turn.
    pub is_unrolled: bool,
    found: usize,
}

pub struct Showcase {
    pub offer: Offer,
    pub layer_names: Vec<String>,
    /// Its rows are one and the same list.
    pub shares_rows: bool,
    /// Unset where its meaning is unclear, or nothing was asked about it. Only a wrong answer makes a cell wrong.
    pub comparison: Option<Comparison>,
}

struct Found {
    history: History,
    /// How it lies over our table, where that is clear.
    meaning: Option<(KeyMapping, Fit)>,
    fed_writes: usize,
}

impl Found {
    fn is_named_as_table(&self) -> bool {
        ["dp", "memo", "cache"].iter().any(|name| self.history.name.to_lowercase().ends_with(name))
    }
}

/// A program's tables, likeliest first.
pub(crate) struct Recordings {
    words: Words,
    found: Vec<Found>,
    /// Set where they are to be held against the right one.
    case: Option<Case>,
    pub offers: Vec<Offer>,
    pub is_cut: bool,
}

fn log_of(run: &Run) -> Log<'_> {
    Log::parse(run.log.as_deref().unwrap_or(""))
}

/// The line of the loop that a program was still in when it was stopped.
pub(crate) fn endless_line(run: &Run) -> Option<u32> {
    log_of(run).running_loop()
}

impl Recordings {
    pub fn task(input: &Input) -> Task {
        Task::new(input, RECORDING_MILLIS)
    }

    /// For a program with no problem.
    pub fn task_of_text(text: String) -> Task {
        Task::of_text(text, RECORDING_MILLIS)
    }

    /// The input that settles what the keys mean: the first example that the judge could send. `None` if `input`
    /// is too large to compare tables on, or its judge would not send it.
    pub fn probe_for(input: &Input) -> Option<Input> {
        let suits = input.work() <= MAX_COMPARED_WORK && input.statement().allows(input);
        suits.then(|| Recordings::probe(input.statement()))?
    }

    fn probe(statement: Statement) -> Option<Input> {
        let mut examples = statement.spec.examples.iter().filter_map(|(_, text)| read_for(statement, text));
        examples.find(|input| statement.allows(input))
    }

    /// Only to be watched.
    pub fn new(run: &Run) -> Recordings {
        let (log, mut words) = (log_of(run), Words::default());
        let as_found = |history: History| Found { fed_writes: history.fed_writes(), history, meaning: None };
        let found = histories(&log, None, &[], &mut words).into_iter().map(as_found).collect();
        Recordings::ranked(words, found, None, log.is_cut)
    }

    pub fn compared(shown: &Recording, probe: &Recording) -> Recordings {
        let ([log, probe_log], mut words) =
            ([shown, probe].map(|recording| log_of(recording.run)), Words::default());
        let [case, probe_case] = [shown, probe].map(|it| Case::new(it.input, it.run.answer().0));
        let on_probe = histories(&probe_log, Some(probe_case.shape()), &[], &mut words);
        let on_shown = histories(&log, Some(probe_case.shape()), &on_probe, &mut words);
        // A table that a crash or a cut left half filled proves nothing.
        let is_whole = shown.run.crash.is_none() && !log.is_cut;
        let find = |history: History| {
            let on_probe = on_probe.iter().find(|other| other.name == history.name);
            let (known, known_case) = on_probe.map_or((&history, &case), |other| (other, &probe_case));
            let meaning = likeliest((known, known_case), (&history, &case));
            Found { fed_writes: known.fed_writes(), meaning, history }
        };
        // Variables are taken together only where that gives them a meaning.
        let is_wanted = |found: &Found| found.meaning.is_some() || !found.history.name.contains(',');
        let found = on_shown.into_iter().map(find).filter(is_wanted).collect();
        Recordings::ranked(words, found, is_whole.then_some(case), log.is_cut)
    }

    fn ranked(words: Words, unsorted: Vec<Found>, case: Option<Case>, is_cut: bool) -> Recordings {
        let likelihood = |it: &Found| {
            let is_fed = it.fed_writes > 0;
            (
                it.meaning.map(|(_, fit)| (is_fed || fit.score().0, fit.score())),
                is_fed,
                it.is_named_as_table(),
                it.fed_writes,
                it.history.writes().count(),
            )
        };
        let (mut found, mut offers): (Vec<Found>, _) = (Vec::new(), Vec::new());
        for next in unsorted {
            found.insert(found.partition_point(|other| likelihood(other) >= likelihood(&next)), next);
        }
        for (index, Found { history, .. }) in found.iter().enumerate() {
            let offer = |is_unrolled| Offer { name: history.name.clone(), is_unrolled, found: index };
            if placing::turn_by_turn(history).is_none() {
                offers.push(offer(false));
                continue;
            }
            // With one row, a comparison could not show the row before; nor can two lists that swap share one.
            let unrolls = case.is_some() || history.swaps_lists() || history.leaves_keys_behind();
            offers.extend([offer(unrolls), offer(!unrolls)]);
        }
        Recordings { words, found, case, offers, is_cut }
    }

    /// Whether the first is a table, rather than the input or a list of marks.
    pub fn has_table(&self) -> bool {
        self.found
            .first()
            .is_some_and(|found| found.meaning.is_some() || found.fed_writes > 0 || found.is_named_as_table())
    }

    pub fn show(&self, index: usize) -> Option<(Showcase, Table, Vec<Note>)> {
        let offer = self.offers.get(index)?.clone();
        let Found { history, meaning, .. } = &self.found[offer.found];
        let own = OwnTable::new(if offer.is_unrolled {
            placing::turn_by_turn(history)?
        } else {
            placing::as_it_is(history)
        });
        let compare = |(case, meaning @ (mapping, _)): (&Case, &(KeyMapping, Fit))| {
            let mapped = Mapped::new(history, mapping, case.shape());
            Comparison::new(&own, &case.reading(&mapped, mapping), meaning)
        };
        let showcase = Showcase {
            offer,
            layer_names: own.layer_names(&self.words),
            shares_rows: history.shares_rows,
            comparison: self
                .case
                .as_ref()
                .zip(meaning.as_ref())
                .filter(|_| !history.shares_rows)
                .and_then(compare),
        };
        Some((showcase, own.table(&self.words), own.notes()))
    }
}

/// Those that are written, here or in `known`: on a tiny input, a table may only be read. Where our table has this
/// `shape`, they include those that could be its layers or its two rows together.
fn histories(log: &Log, shape: Option<Shape>, known: &[History], words: &mut Words) -> Vec<History> {
    let variables = log.variables();
    let mut alone: Vec<_> =
        variables.iter().take(MAX_VARIABLES).map(|it| (it, History::of(log, &[it], words))).collect();
    alone.retain(|(_, history)| {
        history.writes().next().is_some()
            || (history.depth() > 0 && known.iter().any(|other| other.name == history.name))
    });
    let (count, depth) = match shape {
        Some(shape) if shape.layers > 1 => (shape.layers, 2),
        Some(shape) if shape.size.rows == 2 => (2, 1),
        _ => (0, 0),
    };
    let parts: Vec<_> =
        alone.iter().filter(|(_, history)| history.depth() == depth).take(MAX_PARTS).collect();
    let mut all = Vec::new();
    for chosen in (1_u32..1 << parts.len()).filter(|bits| bits.count_ones() == count) {
        let together: Vec<_> =
            (0..parts.len()).filter(|at| chosen >> at & 1 == 1).map(|at| parts[at].0).collect();
        all.push(History::of(log, &together, words));
    }
    all.extend(alone.into_iter().map(|(_, history)| history));
    all
}
