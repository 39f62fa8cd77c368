//! One step, unpacked into facts. Words and colours belong to the page.

use serde::Serialize;

use crate::arithmetic::{Arithmetic, Combine, Stored, Value, Word};
use crate::recurrence::{Piece, Recurrence, Rule, Term, Working, winners};
use crate::shape::{Cell, Heading, State};

const MAX_SHOWN_TERMS: usize = 40;

/// Which rule applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum StepKind {
    /// A base case gets its value.
    Start,
    /// The state in focus is worked out from those that lead to it.
    Pull,
    /// The state in focus is added to one that it leads to.
    Push,
    /// An obstacle makes the state unreachable.
    Blocked,
    /// A move would leave the board.
    OffBoard,
    /// Routes arrive, and no move leads on.
    DeadEnd,
    /// The answer is read off.
    Total,
    /// A search steps into the state in focus, and will try its terms.
    Enter,
    /// A search steps into a base case, such as a route's goal.
    Arrive,
    /// The state in focus is found in the cache.
    Hit,
    /// Every term of the state in focus has been tried.
    Return,
}

impl StepKind {
    /// The kind of the bottom-up step that applies it.
    #[inline(always)]
    pub(crate) fn of_rule(rule: Rule) -> StepKind {
        match rule {
            Rule { blocker: Some(_), .. } => StepKind::Blocked,
            Rule { base: Some(_), .. } => StepKind::Start,
            _ => StepKind::Pull,
        }
    }

    pub(super) const ALL: [StepKind; 11] = {
        use StepKind::*;
        [Start, Pull, Push, Blocked, OffBoard, DeadEnd, Total, Enter, Arrive, Hit, Return]
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Read {
    pub state: State,
    pub value: Value,
    /// The line along which the value is carried, if it is.
    pub heading: Option<Heading>,
    /// Whether its term won a max or min. Terms that tie all win.
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Write {
    pub state: State,
    /// `None` if the state was unwritten.
    pub old: Option<Value>,
    pub new: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// Counted from 1.
    pub number: u32,
    pub kind: StepKind,
    pub focus: State,
    pub reads: Vec<Read>,
    pub write: Option<Write>,
    /// Cells besides the one in focus that had to be free.
    pub swept: Vec<Cell>,
    pub blocker: Option<Cell>,
    /// The sum of the reads, where the modulus cut it down.
    pub unreduced: Option<Value>,
    /// A result with no place in the table: the answer on a [`StepKind::Total`], or what a search found
    /// below the state that it returns from.
    pub total: Option<Value>,
    /// In a search or memo, the state before the focus on the route, and the move from it.
    pub from: Option<(State, Heading)>,
    #[serde(skip)]
    pub(crate) rule: WorkedRule,
}

/// The rule behind a step, with the values that it met.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WorkedRule {
    pub case: &'static str,
    pub own: i64,
    /// What a base case comes to.
    pub base: Option<String>,
    pub terms: Vec<WorkedTerm>,
    /// It may be more than are listed.
    pub term_count: usize,
    /// For a typed recurrence: its line, and its formula, whose reads are the step's.
    pub line: Option<u32>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WorkedTerm {
    pub reads: Vec<Read>,
    pub constant: i64,
    /// Only in a max or min, where terms are compared.
    pub value: Option<Value>,
    pub won: bool,
}

impl Step {
    pub(super) fn new(kind: StepKind, focus: State) -> Step {
        Step {
            number: 0,
            kind,
            focus,
            reads: Vec::new(),
            write: None,
            swept: Vec::new(),
            blocker: None,
            unreduced: None,
            total: None,
            from: None,
            rule: WorkedRule::default(),
        }
    }

    /// How the rule works an entry out, for a table that no recorder made.
    pub(crate) fn by_rule(
        recurrence: &dyn Recurrence,
        focus: State,
        value: &dyn Fn(State) -> Value,
        word: &dyn Fn(State) -> Option<Word>,
    ) -> Step {
        let rule = recurrence.rule(focus);
        let mut step = Step::new(StepKind::of_rule(rule), focus);
        step.add_rule(rule);
        step.swept = recurrence.swept(focus);
        step.write = Some(Write { state: focus, old: None, new: value(focus) });
        if let Some(expressions) = recurrence.expressions() {
            step.add_working(expressions.working(Some(focus)), value);
        } else if rule.blocker.is_none() {
            step.add_terms(&recurrence.terms_of(focus), recurrence.combine(), value, word);
        }
        step
    }

    /// For the page, which could neither draw nor list thousands of terms: only a winner and the last few others.
    pub(crate) fn abridged(mut self) -> Step {
        let terms = &mut self.rule.terms;
        if terms.len() > MAX_SHOWN_TERMS {
            let first_kept = terms.len() - MAX_SHOWN_TERMS;
            if let Some(winner) = terms[..first_kept].iter().position(|term| term.won) {
                terms.swap(winner, first_kept);
            }
            terms.drain(..first_kept);
            self.reads = terms.iter().flat_map(|term| term.reads.clone()).collect();
        }
        self
    }

    /// For a question: every term of a max or min still stands, and none is worked out.
    pub(crate) fn without_winners(mut self) -> Step {
        let is_contest = self.rule.terms.iter().any(|term| term.value.is_some());
        for term in &mut self.rule.terms {
            (term.won, term.value) = (is_contest, None);
            term.reads.iter_mut().for_each(|read| read.won = is_contest);
        }
        self.reads.iter_mut().for_each(|read| read.won = is_contest);
        self
    }

    pub(super) fn add_rule(&mut self, rule: Rule) {
        (self.blocker, self.rule.case, self.rule.own) = (rule.blocker, rule.case, rule.own);
        self.rule.base = rule.base.map(|base| (base + rule.own).to_string());
    }

    /// Each read is a term of its own.
    pub(super) fn add_working(&mut self, working: Working, value: &dyn Fn(State) -> Value) {
        for (state, won) in working.reads {
            let heading = (self.kind != StepKind::Total).then(|| state.cell.heading_to(self.focus.cell));
            let read = Read { state, value: value(state), heading, won };
            self.rule.terms.push(WorkedTerm { reads: vec![read.clone()], constant: 0, value: None, won });
            self.reads.push(read);
        }
        (self.rule.line, self.rule.pieces) = (Some(working.line), working.pieces);
        self.rule.term_count = working.read_count;
    }

    pub(super) fn add_terms(
        &mut self,
        terms: &[Term],
        combine: Combine,
        value: &dyn Fn(State) -> Value,
        word: &dyn Fn(State) -> Option<Word>,
    ) {
        let word = |state| word(state).unwrap_or(Word::nothing(combine));
        let contest = if combine.chooses() { winners(terms, combine, &word) } else { Vec::new() };
        let is_carried = !matches!(self.kind, StepKind::Total | StepKind::Hit);
        for (index, term) in terms.iter().enumerate() {
            let outcome = contest.get(index);
            let won = outcome.is_some_and(|&(_, won)| won);
            let mut reads = Vec::new();
            for state in term.reads() {
                let heading = is_carried.then(|| state.cell.heading_to(self.focus.cell));
                reads.push(Read { state, value: value(state), heading, won });
            }
            self.reads.extend_from_slice(&reads);
            let value = outcome.map(|(word, _)| word.value());
            self.rule.terms.push(WorkedTerm { reads, constant: term.constant, value, won });
        }
        self.rule.term_count = terms.len();
        if let Some(modulus) = combine.modulus() {
            let sum: u64 = self.reads.iter().filter_map(|read| read.value.digits.parse::<u64>().ok()).sum();
            self.unreduced = (sum >= u64::from(modulus)).then(|| Value::new(sum.to_string(), false));
        }
    }
}
