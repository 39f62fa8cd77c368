//! The solutions behind a number, traced back through the table. Where choices tie, or a number counts ways, there are several.

use super::Solution;
use crate::arithmetic::{Arithmetic, Word};
use crate::methods::Method;
use crate::model::{Choice, Solutions};
use crate::recurrence::{Recurrence, Rule, Term, winners};
use crate::routes::describe_route;
use crate::shape::State;
use crate::table::Table;

/// Of one solution. A longer one is cut off at its beginning.
const MAX_CHOICES: usize = 10_000;
/// The search for further solutions stops after about this many terms, so that the page need not wait.
const MAX_TERMS: usize = 100_000;

/// One solution, among those that were looked for.
pub(crate) struct TracedBack {
    /// In the problem's own notation, such as the letters or the brackets.
    pub text: String,
    pub choices: Vec<Choice>,
    pub is_cut_short: bool,
    /// Counted from 0.
    pub ordinal: usize,
    pub count: usize,
    /// Whether the search stopped before it had found them all.
    pub may_have_more: bool,
}

/// An entry on the way back, with the terms that could be followed from it.
struct Fork {
    entry: State,
    rule: Rule,
    options: Vec<Term>,
    taken: usize,
    /// The entries that were still to be traced when this one was reached.
    pending: Vec<State>,
    /// The same for all entries between one part of the solution and the next.
    stretch: usize,
}

/// A depth-first search over the forks.
struct Tracer<'a> {
    table: &'a Table,
    recurrence: &'a dyn Recurrence,
    adds_nothing: fn(Rule) -> bool,
    path: Vec<Fork>,
    /// In order. Two ways to an entry within one stretch would go on to the same solutions.
    seen: Vec<(usize, State)>,
    stretches: usize,
    terms_tried: usize,
}

impl Tracer<'_> {
    /// The terms that win a max or min, or that add something to a sum.
    fn options(&mut self, entry: State) -> Vec<Term> {
        let (table, combine) = (self.table, self.recurrence.combine());
        let mut terms = self.recurrence.terms_of(entry);
        self.terms_tried += terms.len() + 1;
        if combine.chooses() {
            let word = |source| table.word(table.shape().index(source)).unwrap_or(Word::nothing(combine));
            let mut outcomes = winners(&terms, combine, &word).into_iter();
            terms.retain(|_| outcomes.next().is_some_and(|(_, wins)| wins));
        } else {
            terms.retain(|term| term.reads().all(|source| table.counts_any(source)));
        }
        terms
    }

    /// What the last fork leaves to be traced, and the stretch that begins or goes on there.
    fn after_last_fork(&mut self) -> Option<(Vec<State>, usize)> {
        let fork = self.path.last()?;
        let mut pending = fork.pending.clone();
        if let Some(term) = fork.options.get(fork.taken) {
            pending.extend(term.second);
            pending.extend(term.first);
        }
        if (self.adds_nothing)(fork.rule) {
            return Some((pending, fork.stretch));
        }
        self.stretches += 1;
        Some((pending, self.stretches))
    }

    /// Takes the first option at each fork. Says whether that led to a new solution.
    fn descend(&mut self, (mut pending, mut stretch): (Vec<State>, usize)) -> bool {
        while let Some(entry) = pending.pop()
            && self.path.len() < MAX_CHOICES
        {
            match self.seen.binary_search(&(stretch, entry)) {
                Ok(_) => return false,
                Err(at) => self.seen.insert(at, (stretch, entry)),
            }
            let (rule, options) = (self.recurrence.rule(entry), self.options(entry));
            self.path.push(Fork { entry, rule, options, taken: 0, pending, stretch });
            (pending, stretch) = self.after_last_fork().unwrap_or_default();
        }
        true
    }

    /// Turns at the last fork that has another option. Says whether there was one.
    fn turn(&mut self) -> bool {
        while self.path.pop_if(|fork| fork.taken + 1 >= fork.options.len()).is_some() {}
        self.path.last_mut().map(|fork| fork.taken += 1).is_some()
    }

    /// Visits each solution from this entry for as long as `visit` wants more. Says whether it got through them all.
    fn each_solution(&mut self, root: State, visit: &mut dyn FnMut(&[Fork]) -> bool) -> bool {
        self.stretches += 1;
        let mut start = Some((vec![root], self.stretches));
        while let Some(from) = start {
            if self.descend(from) {
                if !visit(&self.path) {
                    return false;
                }
                // Whatever follows the solution's last part cannot change it.
                while self.path.pop_if(|fork| (self.adds_nothing)(fork.rule)).is_some() {}
            }
            if self.terms_tried > MAX_TERMS {
                return false;
            }
            start = if self.turn() { self.after_last_fork() } else { None };
        }
        true
    }
}

impl Solution {
    /// The solutions behind the entry `from`, or else behind the answer: at most `most` are looked for, and the one
    /// with this `ordinal` is given, or else the last. `None` where there is none, or routes are counted.
    pub(crate) fn trace_back(&self, from: Option<State>, ordinal: usize, most: usize) -> Option<TracedBack> {
        let (describe, adds_nothing) = match self.input.spec.solutions {
            _ if self.table.len() == 0 => return None,
            Solutions::Routes { .. } if self.input.counts() => return None,
            Solutions::Routes { .. } => (describe_route as _, Solutions::EVERY_RULE_ADDS),
            Solutions::Choices { describe, adds_nothing, .. } => (describe, adds_nothing),
            Solutions::Unknown => return None,
        };
        let filled = (self.method != Method::Table).then(|| self.input.record(Method::Table));
        let (table, recurrence) =
            (filled.as_ref().unwrap_or(&self.table), self.input.recurrence(Method::Table));
        let roots = roots(table, &*recurrence, from, most + 1);

        let (path, seen) = (Vec::new(), Vec::new());
        let mut tracer = Tracer {
            table,
            recurrence: &*recurrence,
            adds_nothing,
            path,
            seen,
            stretches: 0,
            terms_tried: 0,
        };
        let (mut count, mut choices) = (0, Vec::new());
        let mut visit = |path: &[Fork]| {
            let repeats = |root: &Fork| {
                root.options
                    .get(root.taken)
                    .is_some_and(|&term| recurrence.repeats_solutions(root.entry, term))
            };
            if from.is_none() && path.first().is_some_and(repeats) {
                return true;
            }
            if count <= ordinal {
                let choice = |fork: &Fork| Choice {
                    entry: fork.entry,
                    case: fork.rule.case,
                    term: fork.options.get(fork.taken).copied(),
                };
                choices = path.iter().map(choice).collect();
            }
            count += 1;
            count < most
        };
        let is_complete = roots.into_iter().all(|root| tracer.each_solution(root, &mut visit));
        (count > 0).then(|| TracedBack {
            text: describe(&self.input, &choices),
            is_cut_short: choices.len() == MAX_CHOICES,
            choices,
            ordinal: ordinal.min(count - 1),
            count,
            may_have_more: !is_complete,
        })
    }
}

/// At most `most` of the entries where the way back begins.
fn roots(table: &Table, recurrence: &dyn Recurrence, from: Option<State>, most: usize) -> Vec<State> {
    let combine = recurrence.answer_rule().combine;
    let mut entries = from.map_or_else(|| recurrence.answer(), |entry| vec![entry]);
    entries.retain(|&entry| table.shape().contains(entry));
    if !combine.chooses() {
        entries.retain(|&entry| table.counts_any(entry));
        return entries;
    }
    let is_reached = |&entry: &State| table.word(table.shape().index(entry)).and_then(Word::finite).is_some();
    table.best_entries(&entries, combine).take(most).filter(is_reached).collect()
}
