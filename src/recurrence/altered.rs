//! A recurrence with mistakes laid over it. The right one knows nothing of them.

use std::sync::Arc;

use super::{AnswerRule, Fill, Recurrence, Rule, Shared, Term};
use crate::arithmetic::{Combine, Finish};
use crate::shape::{Axis, Cell, Heading, Shape, State};

/// Gives some entries' terms in place of the right ones, and says whether this was one.
type OtherTerms = Box<dyn Fn(State, &mut dyn FnMut(Term)) -> bool>;
type OtherRule = Box<dyn Fn(State, &mut Rule)>;
type OtherTargets = Box<dyn Fn(State, &mut Vec<(State, Heading)>) -> bool>;

pub(crate) struct Altered {
    pub right: Shared,
    /// Whether `right` is the recurrence that top-down runs.
    pub is_top_down: bool,
    pub fill: Fill,
    pub combine: Combine,
    pub answer: Vec<State>,
    pub finish: Finish,
    terms: Vec<OtherTerms>,
    rules: Vec<OtherRule>,
    targets: Vec<OtherTargets>,
}

impl Altered {
    pub fn new(right: Shared, is_top_down: bool) -> Altered {
        let (fill, answer) = (right.fill(), right.answer());
        Altered {
            combine: right.combine(),
            finish: right.answer_rule().finish,
            right,
            is_top_down,
            fill,
            answer,
            terms: Vec::new(),
            rules: Vec::new(),
            targets: Vec::new(),
        }
    }

    pub fn replace_terms(&mut self, terms: impl Fn(State, &mut dyn FnMut(Term)) -> bool + 'static) {
        self.terms.push(Box::new(terms));
    }

    /// Keeps only those of an entry's terms that pass the test.
    pub fn filter_terms(&mut self, keeps: Box<dyn Fn(State, Term) -> bool>) {
        let right = self.right.clone();
        self.replace_terms(move |entry, visit| {
            right.terms(entry, &mut |term| {
                if keeps(entry, term) {
                    visit(term);
                }
            });
            true
        });
    }

    /// Each entry of the path takes only the term that reads the one before it, and the last holds the answer.
    pub fn keep_to_path(&mut self, path: &[State]) {
        let shape = self.right.shape();
        let mut sources = vec![None; shape.states()];
        for pair in path.windows(2) {
            sources[shape.index(pair[1])] = Some(pair[0]);
        }
        self.answer = path[path.len() - 1..].to_vec();
        self.filter_terms(Box::new(move |entry, term| {
            sources[shape.index(entry)].is_none_or(|source| term.first == Some(source))
        }));
    }

    pub fn change_rule(&mut self, change: impl Fn(State, &mut Rule) + 'static) {
        self.rules.push(Box::new(change));
    }

    pub fn replace_targets(&mut self, targets: impl Fn(State, &mut Vec<(State, Heading)>) -> bool + 'static) {
        self.targets.push(Box::new(targets));
    }
}

impl Recurrence for Altered {
    fn rule(&self, entry: State) -> Rule {
        let mut rule = self.right.rule(entry);
        for change in &self.rules {
            change(entry, &mut rule);
        }
        rule
    }

    fn terms(&self, entry: State, visit: &mut dyn FnMut(Term)) {
        for terms in &self.terms {
            if terms(entry, visit) {
                return;
            }
        }
        self.right.terms(entry, visit);
    }

    fn targets(&self, entry: State, targets: &mut Vec<(State, Heading)>) -> bool {
        self.targets.iter().any(|others| others(entry, targets)) || self.right.targets(entry, targets)
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        self.answer.iter().copied().for_each(visit);
    }

    fn answer_rule(&self) -> AnswerRule {
        let combine = if self.combine.chooses() { self.right.answer_rule().combine } else { self.combine };
        AnswerRule { combine, finish: self.finish }
    }

    /// That step may be the only one in which the mistake shows.
    fn always_totals(&self) -> bool {
        self.finish != self.right.answer_rule().finish || self.answer != self.right.answer()
    }

    fn fill(&self) -> Fill {
        self.fill
    }

    fn shape(&self) -> Shape {
        self.right.shape()
    }

    fn combine(&self) -> Combine {
        self.combine
    }

    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        self.right.each_entry(visit);
    }

    fn axes(&self) -> [Axis; 2] {
        self.right.axes()
    }

    fn swept(&self, entry: State) -> Vec<Cell> {
        self.right.swept(entry)
    }

    fn obstacles(&self) -> Option<Arc<[u8]>> {
        self.right.obstacles()
    }
}
