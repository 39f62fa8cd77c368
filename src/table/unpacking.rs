//! Unpacks a step from the log, working its reads out again where they were not stored.

use super::log::Role;
use super::{Read, Reads, Step, StepKind, Table, Write};
use crate::arithmetic::{Arithmetic, Combine, Stored, Value, Word};
use crate::recurrence::{Expressions, Recurrence, Term};
use crate::shape::State;

/// Where the answer is the best of more entries, its step reads only that one.
const MAX_ANSWER_TERMS: usize = 24;

impl Table {
    pub fn step(&self, number: u32) -> Option<Step> {
        if !(1..=self.len()).contains(&number) {
            return None;
        }
        let (kind, focus) = (self.log.kind(number), self.state_at(number));
        let mut step = Step { number, ..Step::new(kind, focus) };
        if self.log.writes(number) {
            let old = self.written_by(self.log.overwrites(number));
            step.write = Some(Write { state: focus, old, new: self.values.value(number) });
        } else if matches!(kind, StepKind::Total | StepKind::Return) {
            step.total = Some(self.values.value(number));
        }
        if let Some(parent) = self.parent(number) {
            let caller = self.state_at(parent);
            step.from = Some((caller, caller.cell.heading_to(focus.cell)));
        }
        if let Reads::ByRule(recurrence) | Reads::Never(recurrence) = &self.reads
            && let Some(expressions) = recurrence.expressions()
            && !matches!(kind, StepKind::Enter | StepKind::Hit)
        {
            self.add_working(&mut step, expressions);
            return Some(step);
        }
        match &self.reads {
            Reads::ByRule(recurrence) if kind == StepKind::Total => self.add_answer(&mut step, &**recurrence),
            Reads::ByRule(recurrence) => self.add_rule(&mut step, &**recurrence),
            Reads::Never(recurrence) => step.add_rule(recurrence.rule(focus)),
            Reads::Noted => self.add_notes(&mut step),
        }
        Some(step)
    }

    pub(super) fn state_at(&self, step: u32) -> State {
        self.shape().state(self.log.focus(step))
    }

    /// The step whose value `state` holds when step `reader` reads it.
    fn source(&self, state: State, reader: u32) -> u32 {
        self.log.writer(self.shape().index(state), reader - 1)
    }

    fn value_before(&self, state: State, reader: u32) -> Value {
        match (self.source(state, reader), self.frame.held.get(self.shape().index(state))) {
            (0, Some(held)) => Value::new(held.clone(), false),
            (step, _) => self.values.value(step),
        }
    }

    fn add_rule(&self, step: &mut Step, recurrence: &dyn Recurrence) {
        let focus = step.focus;
        let rule = recurrence.rule(focus);
        step.add_rule(rule);
        if step.kind == StepKind::Pull {
            step.kind = StepKind::of_rule(rule);
        }
        let mut terms = match step.kind {
            StepKind::Pull | StepKind::Return | StepKind::DeadEnd => recurrence.terms_of(focus),
            StepKind::Hit => vec![Term::of(focus)],
            _ => Vec::new(),
        };
        if !self.is_walk() {
            step.swept = recurrence.swept(focus);
        } else if step.kind == StepKind::Return {
            // A call that was blocked stored nothing.
            terms.retain(|term| term.reads().all(|read| recurrence.is_open(read)));
        }
        self.add_terms(step, &terms, recurrence.combine());
    }

    /// Brute force records only its calls, so what they return is looked up.
    fn add_working(&self, step: &mut Step, expressions: &dyn Expressions) {
        let entry = (step.kind != StepKind::Total).then_some(step.focus);
        step.add_working(expressions.working(entry), &|source| expressions.value(Some(source)).value());
        let result = expressions.value(entry).value();
        match step.kind {
            StepKind::Pull if step.reads.is_empty() => step.kind = StepKind::Start,
            StepKind::Total => {
                step.focus = step.reads.iter().find(|read| read.won).map_or(step.focus, |it| it.state)
            }
            _ => {}
        }
        step.rule.base = step.reads.is_empty().then(|| result.short.clone());
        step.total = step.total.take().map(|_| result);
    }

    fn add_terms(&self, step: &mut Step, terms: &[Term], combine: Combine) {
        let number = step.number;
        let word = |state| self.values.word(self.source(state, number));
        step.add_terms(terms, combine, &|state| self.value_before(state, number), &word);
    }

    /// The best of the answer's entries, where one is chosen, is the step's focus.
    fn add_answer(&self, step: &mut Step, recurrence: &dyn Recurrence) {
        let combine = recurrence.answer_rule().combine;
        let (terms, count) = self.answer_terms.get_or_init(|| {
            let mut entries = recurrence.answer();
            let count = entries.len();
            if count > MAX_ANSWER_TERMS && combine.chooses() {
                entries = self.best_entries(&entries, combine).take(1).collect();
            }
            (entries.into_iter().map(Term::of).collect(), count)
        });
        self.add_terms(step, terms, combine);
        step.rule.term_count = *count;
        if let Some(best) = step.reads.iter().find(|read| read.won) {
            step.focus = best.state;
        }
    }

    /// Those whose last value is the best among them.
    pub fn best_entries(&self, entries: &[State], combine: Combine) -> impl Iterator<Item = State> {
        let word = move |entry| self.word(self.shape().index(entry)).unwrap_or(Word::nothing(combine));
        let mut best = Word::nothing(combine);
        for &entry in entries {
            best.merge(&word(entry), combine);
        }
        entries.iter().copied().filter(move |&entry| word(entry) == best)
    }

    fn add_notes(&self, step: &mut Step) {
        for (index, role) in self.log.notes(step.number) {
            let state = self.shape().state(index);
            match (role, &mut step.write) {
                (Role::Target, Some(write)) => write.state = state,
                (Role::Blocker, _) => step.blocker = Some(state.cell),
                _ => {
                    let value = self.value_before(state, step.number);
                    step.reads.push(Read { state, value, heading: role.heading(), won: false });
                }
            }
        }
    }
}
