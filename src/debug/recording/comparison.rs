//! Carries what was found on our table over to the program's own.

use super::case::Reading;
use super::fit::Fit;
use super::mapped::Mapped;
use super::mapping::{Form, KeyMapping};
use super::own_table::OwnTable;
use crate::arithmetic::Value;
use crate::debug::table::{Findings, Reference};
use crate::shape::State;

pub struct FirstWrong {
    /// The write that leaves the wrong value. If there is none, the last step before the value is relied on.
    pub step: u32,
    /// These two are unset if the program's table has no such entry.
    pub state: Option<State>,
    pub entry: Option<String>,
    /// Unset if the value is left over from before.
    pub line: Option<u32>,
    pub theirs: Value,
    pub right: Value,
}

pub struct Comparison {
    /// About our table.
    pub findings: Findings,
    /// For each cell of theirs. A rolling row stands for the row that it is at the first wrong write.
    pub right_labels: Vec<String>,
    pub first_wrong: Option<FirstWrong>,
    pub is_rolling: bool,
}

/// For each state of their table, the state of ours that it stands for while our row `round` is being filled.
fn counterparts(
    own: &OwnTable,
    mapped: &Mapped,
    mapping: &KeyMapping,
    right: &Reference,
    round: i32,
) -> Vec<Option<State>> {
    let mut rounds = vec![None; own.shape.size.rows as usize];
    let mut stores = mapped.stores.iter().filter(|store| !store.is_kept).peekable();
    for step in &own.steps {
        while stores.next_if(|store| store.access.when < step.access.when).is_some() {}
        let Some(store) = stores.peek().filter(|store| store.access.when == step.access.when) else {
            continue;
        };
        let is_later = if mapping.runs_backward { store.round < round } else { store.round > round };
        let of_row = &mut rounds[step.state.cell.row as usize];
        if of_row.is_none() || !is_later {
            *of_row = Some(store.round);
        }
    }
    let is_rolling = matches!(mapping.form, Form::Rolling { .. });
    let counterpart = |index: usize| {
        let row = own.shape.state(index).cell.row as usize;
        let round = if is_rolling && rounds.len() > 1 { rounds[row]? } else { round };
        mapping.state(right.table.shape(), &own.firsts[index]?.0.key, round)
    };
    (0..own.shape.states()).map(counterpart).collect()
}

impl Comparison {
    /// Nothing where we are not sure.
    pub(super) fn new(
        own: &OwnTable,
        reading: &Reading,
        (mapping, fit): &(KeyMapping, Fit),
    ) -> Option<Comparison> {
        let ((findings, wrong), &Reading { mapped, right, .. }) =
            (reading.sure_findings(fit.is_flawless())?, reading);
        if wrong.is_some() && fit.may_end_exactly && reading.may_end_exactly() {
            return None;
        }
        // A program that takes no remainders is held against true counts.
        let unreduced = findings.is_unreduced.then(|| right.unreduced()).flatten();
        let right = unreduced.as_ref().unwrap_or(right);
        let stored_at = mapped.stores.iter().rposition(|store| Some(store.state) == wrong);
        let store = stored_at.map(|at| &mapped.stores[at]);
        let round = store.or(mapped.stores.last()).map_or(0, |store| store.round);
        let counterparts = counterparts(own, mapped, mapping, right, round);

        let first_wrong = wrong.map(|wrong_state| {
            let writes =
                mapped.stores[..stored_at.map_or(0, |at| at + 1)].iter().rfind(|store| !store.is_kept);
            let until =
                if store.is_some() { writes.map_or(0, |store| store.access.when) } else { usize::MAX };
            let step = own.steps.partition_point(|step| step.access.when <= until);
            let write = store.filter(|store| !store.is_kept).and(own.steps[..step].last());
            let index = counterparts.iter().position(|&state| state == wrong);
            let access =
                write.map(|write| write.access).or(index.and_then(|index| Some(own.firsts[index]?.0)));
            let access = access.or(store.map(|kept| kept.access));
            FirstWrong {
                step: step as u32,
                state: write.map(|write| write.state).or(index.map(|index| own.shape.state(index))),
                entry: access.map(|access| access.entry.clone()),
                line: write.map(|write| write.access.line),
                theirs: Value::new(
                    mapped.last[right.table.shape().index(wrong_state)].unwrap_or("0").into(),
                    false,
                ),
                right: right.value(wrong_state),
            }
        });

        let mut right_labels = Vec::new();
        for cell in own.shape.size.cells() {
            let ours = own.shape.states_of(cell).map(|state| counterparts[own.shape.index(state)]);
            let label = |state: Option<State>| {
                state
                    .filter(|&state| !right.leaves_out(state))
                    .map_or(String::new(), |state| right.value(state).short)
            };
            right_labels.push(ours.map(label).collect::<Vec<_>>().join(","));
        }
        let is_rolling = matches!(mapping.form, Form::Rolling { .. });
        Some(Comparison { findings, right_labels, first_wrong, is_rolling })
    }
}
