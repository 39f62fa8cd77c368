//! A program's table on one input, held against the right one.

use num_bigint::BigInt;

use super::mapped::{Mapped, Store};
use super::mapping::KeyMapping;
use crate::arithmetic::Combine;
use crate::arithmetic::big::parse_signed;
use crate::debug::printed;
use crate::debug::table::{Findings, LearnersTable, Reference};
use crate::methods::Method;
use crate::model::Input;
use crate::shape::{Outline, Shape, State};

/// Stands for a garbled entry. No example comes near it.
const NEVER_RIGHT: i64 = -(1 << 60);

/// An input, its right tables, and what the program gave for it.
pub(super) struct Case {
    /// Ours, and then any that runs backward.
    pub references: Vec<Reference>,
    printed: Option<BigInt>,
    is_right: bool,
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

    pub fn reading<'a>(&'a self, mapped: &'a Mapped<'a>, mapping: &KeyMapping) -> Reading<'a> {
        let (right, shape) = (&self.references[usize::from(mapping.runs_backward)], self.shape());
        let entry = |index: usize| {
            if !is_used(mapped, index) || is_idle_base(right, mapped, index) {
                parse_signed(&right.value(shape.state(index)).digits)
            } else if is_garbled(right, mapped, index) {
                Some(NEVER_RIGHT.into())
            } else {
                mapped.last[index].and_then(printed::number)
            }
        };
        let table =
            LearnersTable::new(right, (0..shape.states()).map(entry).collect(), mapping.layout(shape));
        Reading { case: self, right, mapped, table }
    }
}

/// The table as one mapping reads it.
pub(super) struct Reading<'a> {
    case: &'a Case,
    pub right: &'a Reference,
    pub mapped: &'a Mapped<'a>,
    pub table: LearnersTable<'a>,
}

impl Reading<'_> {
    fn index(&self, state: State) -> usize {
        self.case.shape().index(state)
    }

    pub fn is_garbled(&self, state: State) -> bool {
        is_garbled(self.right, self.mapped, self.index(state))
    }

    /// The one entry that holds the answer, if the program gave just what it holds.
    fn copied(&self) -> Option<State> {
        let [end] = self.right.recurrence.answer()[..] else { return None };
        let held = self.mapped.last[self.index(end)].and_then(printed::number)?;
        (Some(held) == self.case.printed).then_some(end)
    }

    /// Whether the program's answer is what the table holds at its end.
    pub fn gives_answer(&self) -> bool {
        let (ends, printed) = (self.right.recurrence.answer(), self.case.printed.as_ref());
        if !self.case.is_right && ends.iter().any(|&end| self.is_garbled(end)) {
            return true;
        }
        let is_there = ends.iter().any(|&end| is_used(self.mapped, self.index(end)));
        is_there && printed.is_some_and(|printed| self.copied().is_some() || self.table.leads_to(printed))
    }

    /// Whether it reads its answer from just the entries that we do.
    pub fn is_anchored(&self) -> bool {
        let (mut ends, closing) = (self.right.recurrence.answer(), &self.mapped.closing);
        let reads_no_other = closing.iter().all(|state| ends.contains(state));
        ends.retain(|end| !closing.contains(end));
        reads_no_other && ends.is_empty() && self.gives_answer()
    }

    /// Whether it differs from ours, and yet ours is the running maximum of each of its rows. Its entries may then mean
    /// "ending exactly here", and be right.
    pub fn may_end_exactly(&self) -> bool {
        let (mut greatest, mut differs) = (BigInt::ZERO, false);
        for state in self.case.shape().size.cells().map(|cell| cell.layer(0)) {
            let held = self.mapped.last[self.index(state)].and_then(printed::number).unwrap_or_default();
            if state.cell.col == 0 {
                greatest = BigInt::ZERO;
            }
            greatest = greatest.max(held.clone());
            if parse_signed(&self.right.value(state).digits).as_ref() != Some(&greatest) {
                return false;
            }
            differs |= held != greatest;
        }
        differs && self.right.recurrence.combine() == Combine::Max
    }

    /// What a program keeps in an obstacle is its own affair.
    fn is_wrong(&self, state: State) -> bool {
        self.right.recurrence.is_open(state) && self.table.differs(state)
    }

    /// The write that leaves a state as it ends up.
    pub fn last_write(&self, state: State) -> Option<&Store<'_>> {
        self.mapped.stores.iter().rfind(|store| store.state == state).filter(|store| !store.is_kept)
    }

    /// `ruled` is the first in our order of filling, which the program need not follow. If it is never written, it comes
    /// before any write that takes a wrong value from elsewhere.
    fn first_in_time(&self, ruled: State) -> State {
        let is_lasting =
            |store: &Store| self.last_write(store.state).is_some_and(|last| std::ptr::eq(last, store));
        let mut stores = self.mapped.stores.iter();
        let Some(first) =
            stores.find(|store| (store.state == ruled || self.is_wrong(store.state)) && is_lasting(store))
        else {
            return ruled;
        };
        let mut sources = self.right.recurrence.sources(first.state);
        sources.extend(first.sources.iter().flatten().filter(|&&source| source != first.state));
        let inherits = sources.into_iter().any(|source| self.table.differs(source));
        if inherits && self.last_write(ruled).is_none() { ruled } else { first.state }
    }

    /// With the first wrong entry. Nothing if they would blame a table that the answer does not rest on, or clear one
    /// that is not wholly right, here and on the probe.
    pub fn sure_findings(&self, is_right_on_probe: bool) -> Option<(Findings, Option<State>)> {
        let (findings, entries) = (self.table.findings(), self.right.recurrence.entries());
        if self.case.is_right {
            return findings.first.is_none().then_some((findings, None));
        }
        let garbled = entries.iter().copied().find(|&state| self.is_garbled(state) && self.is_wrong(state));
        let blocked = self.copied().filter(|&end| !self.right.recurrence.is_open(end));
        if let Some(ruled) = findings.first.as_ref().map(|(_, step)| step.focus).or(garbled).or(blocked) {
            let is_sure = self.case.printed.is_none() || self.gives_answer();
            return is_sure.then(|| (findings, Some(self.first_in_time(ruled))));
        }
        let is_flawless = is_right_on_probe
            && !entries.iter().any(|&state| self.is_wrong(state))
            && !self.mapped.strays.0.iter().any(|(_, value)| is_no_number(value));
        (is_flawless && self.holds_answer()).then_some((findings, None))
    }

    /// Whether the program has worked out the entries that the answer is read from.
    pub fn holds_answer(&self) -> bool {
        let is_there = |&state: &State| {
            let held = self.mapped.last[self.index(state)].and_then(printed::number);
            is_used(self.mapped, self.index(state))
                || self.right.leaves_out(state)
                || held == parse_signed(&self.right.value(state).digits)
        };
        self.right.recurrence.answer().iter().all(is_there)
    }
}

/// What JavaScript makes of an index outside a list, or of adding a string.
fn is_no_number(value: &str) -> bool {
    matches!(value.as_bytes(), b"NaN" | b"undefined" | [b'0', b'0'..=b'9', ..])
}

/// Also a mark, such as -1 or infinity, where every entry should get a number.
fn is_garbled(right: &Reference, mapped: &Mapped, index: usize) -> bool {
    let Some(value) = mapped.last[index].filter(|_| is_used(mapped, index)) else { return false };
    let is_mark = printed::number(value).is_none() || (value == "-1" && !right.has_negatives);
    let is_open = || right.recurrence.is_open(right.table.shape().state(index));
    is_no_number(value) || (is_mark && !right.has_unreachable() && is_open())
}

/// Along one axis, a program may begin from later base cases than ours, and keep anything in a first entry that it never reads.
fn is_idle_base(right: &Reference, mapped: &Mapped, index: usize) -> bool {
    let (recurrence, state) = (&right.recurrence, right.table.shape().state(index));
    let is_first_of_line = index == 0 && recurrence.shape().outline == Outline::Line;
    is_first_of_line
        && !mapped.is_read[index]
        && !recurrence.answer().contains(&state)
        && !right.runs_backward
}

/// A memo may return a base case without storing it. Nothing is known of such an entry, so it counts as right.
fn is_used(mapped: &Mapped, index: usize) -> bool {
    let is_mark = matches!(mapped.last[index], None | Some("-1" | "None" | "null" | "undefined"));
    mapped.is_written[index] || (mapped.is_read[index] && !is_mark)
}
