//! How well a mapping explains a program's table.

use num_bigint::BigInt;

use super::history::History;
use super::mapped::Mapped;
use super::mapping::{KeyMapping, mappings};
use crate::arithmetic::big::parse_signed;
use crate::debug::printed;
use crate::debug::table::{Findings, LearnersTable, Reference};
use crate::methods::Method;
use crate::model::Input;
use crate::recurrence::Recurrence;
use crate::shape::{Shape, State};

/// Stands for a garbled entry: no count, and not the mark that -1 is.
const NEVER_RIGHT: i32 = -2;
/// Fewer entries may follow the rule by chance.
const LEAST_FOLLOWED: i32 = 5;

/// An input, its right tables, and what the program gave for it.
pub(super) struct Case {
    /// Ours, and then any that runs backward.
    pub references: Vec<Reference>,
    printed: Option<BigInt>,
    is_right: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    /// Entries that the program stored, and that follow from their sources, or do not.
    followed: i32,
    broken: i32,
    /// Those that are worked out from an entry that the rule would use, or only from others.
    wired: i32,
    miswired: i32,
    strays: i32,
    /// The program's answer is what the table holds at its end.
    gives_answer: bool,
}

impl Fit {
    /// Sure enough of the table's meaning to say that a cell is wrong. A mistake in the rule breaks most
    /// of a table, which then has to prove itself by holding the answer, or by what it reads.
    fn is_clear(&self) -> bool {
        let allowed = if self.gives_answer { 3 * self.followed } else { self.followed / 6 };
        let by_values = self.followed >= LEAST_FOLLOWED && self.broken + self.strays <= allowed;
        let by_reads = self.wired >= LEAST_FOLLOWED && self.wired >= 4 * (self.miswired + self.strays);
        by_values || (by_reads && self.gives_answer)
    }

    /// A flawless table with a row or column too many would look faulty if it were shifted to end on its answer.
    fn explains_away(&self, leader: &Fit) -> bool {
        let is_flawless = self.broken == 0 && self.followed >= LEAST_FOLLOWED.max(leader.followed / 2);
        is_flawless && self.strays > 0 && leader.broken > 0
    }

    /// Greater is better.
    pub fn score(&self) -> i32 {
        self.followed - self.broken + self.wired - self.miswired - self.strays
            + 3 * i32::from(self.gives_answer)
    }
}

/// The best clear one on the probe; among equals, the best on the input shown.
pub(super) fn likeliest(probe: (&History, &Case), shown: (&History, &Case)) -> Option<(KeyMapping, Fit)> {
    let fit = |(history, case): (&History, &Case), mapping: &KeyMapping| {
        case.fit(&Mapped::new(history, mapping, case.shape()), mapping)
    };
    let all = mappings(probe.0, &probe.1.references);
    let mut fits: Vec<(KeyMapping, Fit)> =
        all.into_iter().map(|mapping| (mapping, fit(probe, &mapping))).collect();
    let best = fits.iter().filter(|(_, fit)| fit.is_clear()).map(|(_, fit)| fit.score()).max()?;
    let is_best = |(_, fit): &(KeyMapping, Fit)| fit.is_clear() && fit.score() == best;
    let (leader, leaders_fit) = fits.iter().find(|it| is_best(it))?;
    let mut shifted = fits.iter().filter(|(mapping, _)| mapping.is_shift_of(leader));
    if let Some(overgrown) = shifted.find(|(_, fit)| fit.explains_away(leaders_fit)) {
        return Some(*overgrown).filter(|(_, fit)| fit.is_clear());
    }
    fits.retain(is_best);
    fits.into_iter().min_by_key(|(mapping, _)| -fit(shown, mapping).score())
}

impl Case {
    pub fn new(input: &Input, answer: Option<&str>) -> Case {
        let mut references = vec![Reference::forward(input, Method::Table)];
        references.extend(Reference::backward(input));
        let is_right = answer == Some(&references[0].table.answer().digits);
        Case { references, is_right, printed: answer.and_then(printed::number) }
    }

    pub fn shape(&self) -> Shape {
        self.references[0].table.shape()
    }

    pub fn reference(&self, mapping: &KeyMapping) -> &Reference {
        &self.references[usize::from(mapping.runs_backward)]
    }

    fn table(&self, mapped: &Mapped, mapping: &KeyMapping) -> LearnersTable<'_> {
        let (right, shape) = (self.reference(mapping), self.shape());
        let entry = |index: usize| {
            if !is_used(mapped, index) {
                parse_signed(&right.value(shape.state(index)).digits)
            } else if is_garbled(mapped, index) {
                Some(NEVER_RIGHT.into())
            } else {
                mapped.last[index].and_then(printed::number)
            }
        };
        LearnersTable::new(right, (0..shape.states()).map(entry).collect(), mapping.layout(shape))
    }

    fn fit(&self, mapped: &Mapped, mapping: &KeyMapping) -> Fit {
        let (table, shape) = (self.table(mapped, mapping), self.shape());
        let recurrence = &*self.reference(mapping).recurrence;
        let (wired, miswired) = wiring(recurrence, mapped);
        let mut fit = Fit { wired, miswired, strays: mapped.strays.0.len() as i32, ..Fit::default() };
        for index in (0..shape.states()).filter(|&index| mapped.is_written[index]) {
            let state = shape.state(index);
            let holds_something = table.entries[index].as_ref().is_some_and(|value| *value > BigInt::ZERO);
            if is_garbled(mapped, index) {
                continue;
            }
            fit.followed +=
                i32::from(recurrence.is_open(state) && holds_something && table.follows_rule(state));
            fit.broken += i32::from(recurrence.is_open(state) && !table.follows_rule(state));
        }
        let ends = recurrence.answer();
        let at_end =
            |test: fn(&Mapped, usize) -> bool| ends.iter().any(|&state| test(mapped, shape.index(state)));
        let is_spoilt = !self.is_right && at_end(is_garbled);
        fit.gives_answer = is_spoilt
            || (at_end(is_used) && self.printed.as_ref().is_some_and(|printed| table.leads_to(printed)));
        fit
    }

    /// Nothing if they would blame a cell that the answer does not rest on, or clear a table that does not hold it.
    pub fn sure_findings(&self, mapped: &Mapped, mapping: &KeyMapping) -> Option<Findings> {
        let findings = self.table(mapped, mapping).findings();
        let is_sure = match findings.first {
            Some(_) => !self.is_right && (self.printed.is_none() || self.fit(mapped, mapping).gives_answer),
            None => self.is_right || self.holds_answer(mapped, mapping),
        };
        is_sure.then_some(findings)
    }

    /// Whether the program has worked out the entries that the answer is read from.
    fn holds_answer(&self, mapped: &Mapped, mapping: &KeyMapping) -> bool {
        let (right, shape) = (self.reference(mapping), self.shape());
        let is_there = |&state: &State| {
            let index = shape.index(state);
            let held = mapped.last[index].and_then(printed::number);
            is_used(mapped, index)
                || right.leaves_out(state)
                || held == parse_signed(&right.value(state).digits)
        };
        right.recurrence.answer().iter().all(is_there)
    }
}

/// How many entries are worked out from one that the rule would use, and how many only from others.
fn wiring(recurrence: &dyn Recurrence, mapped: &Mapped) -> (i32, i32) {
    let shape = recurrence.shape();
    let mut is_wired = vec![None; shape.states()];
    for store in &mapped.stores {
        let sources = recurrence.sources(store.state);
        for read in store.sources.iter().flatten().filter(|&&read| read != store.state && !sources.is_empty())
        {
            *is_wired[shape.index(store.state)].get_or_insert(false) |= sources.contains(read);
        }
    }
    let count = |wanted| is_wired.iter().filter(|&&it| it == Some(wanted)).count() as i32;
    (count(true), count(false))
}

/// What JavaScript makes of adding `undefined`, or a string.
fn is_garbled(mapped: &Mapped, index: usize) -> bool {
    mapped.last[index].is_some_and(|value| matches!(value.as_bytes(), b"NaN" | [b'0', b'0'..=b'9', ..]))
}

/// A memo may return a base case without storing it. Nothing is known of such an entry, so it counts as right.
fn is_used(mapped: &Mapped, index: usize) -> bool {
    let is_mark = matches!(mapped.last[index], None | Some("-1" | "None" | "null" | "undefined"));
    mapped.is_written[index] || (mapped.is_read[index] && !is_mark)
}
