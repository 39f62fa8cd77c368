//! One run through an exercise. A wrong reply earns a reason, the second a hint, and the third the answer.

use super::reasons::{self, Reason};
use super::{Exercise, ExerciseKind, questions};
use crate::arithmetic::{Stored, Value};
use crate::methods::finished::Finished;
use crate::model::MAX_REPLAYED_ENTRIES;
use crate::reader::whole_number;
use crate::recurrence::Shared;
use crate::shape::{Cell, State};
use crate::table::Step;

const UNKNOWN: &str = "?";

pub enum Action {
    /// Picks a source or puts it back; in a fill-in, turns to that cell's blank.
    Touch(Cell),
    CheckPicks,
    Reply(String),
    /// A hint, or the answer if there has been one.
    Help,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Sources,
    Value,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right,
    RightSources,
    /// The sources or the value have been given away.
    Shown,
    /// The blank turned to depends on this one, which has been turned to instead.
    SourceFirst,
    /// Neither counts as a try.
    NotANumber,
    NothingPicked,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub state: State,
    pub stage: Stage,
    pub picked: Vec<Cell>,
    /// In this stage.
    pub is_hinted: bool,
    /// A wrong reply or a given answer costs the point.
    pub is_missed: bool,
    tries: u32,
}

/// All that the page may show of a round.
#[derive(Debug)]
pub struct Progress {
    pub questions: Vec<Question>,
    /// `None` once the round is over.
    pub current: Option<usize>,
    pub feedback: Option<Feedback>,
    pub reason: Option<Reason>,
    /// How many cells must be picked, once that has been hinted.
    pub source_count: Option<usize>,
    /// The current entry's sum, once it is hinted or solved.
    pub step: Option<Step>,
    /// The table's corner as the learner sees it, row by row, with commas between layers.
    pub labels: Vec<Vec<String>>,
    /// The corner's cells in the order of filling.
    pub order: Vec<Cell>,
    pub score: usize,
    pub hints: u32,
}

pub(crate) struct Round {
    kind: ExerciseKind,
    table: Finished,
    /// The entries that stay blank, since they would give the answer away.
    answer: Vec<State>,
    questions: Vec<Question>,
    current: Option<usize>,
    feedback: Option<Feedback>,
    reason: Option<Reason>,
    hints: u32,
}

impl Round {
    /// `None` if the table has nothing to ask about.
    pub fn new(recurrence: Shared, exercise: Exercise) -> Option<Round> {
        if recurrence.shape().size.area() > MAX_REPLAYED_ENTRIES {
            return None;
        }
        let (table, kind) = (exercise.table(recurrence), exercise.kind);
        if !table.is_self_contained() || !table.is_exact() {
            return None;
        }
        let stage = if kind == ExerciseKind::Predict { Stage::Sources } else { Stage::Value };
        let ask = |state| Question {
            state,
            stage,
            picked: Vec::new(),
            is_hinted: false,
            is_missed: false,
            tries: 0,
        };
        let questions: Vec<Question> = questions::choose(&table, exercise).into_iter().map(ask).collect();
        let current = (!questions.is_empty()).then_some(0);
        let mut answer = table.recurrence.answer();
        // Where the answer is the best of many cells, the others must be there to read.
        if answer.iter().any(|entry| entry.cell != answer[0].cell) {
            answer.clear();
        }
        current.map(|_| Round {
            kind,
            table,
            answer,
            questions,
            current,
            feedback: None,
            reason: None,
            hints: 0,
        })
    }

    pub fn act(&mut self, action: Action) {
        let Some(at) = self.current else { return };
        let Question { state, stage, is_hinted, .. } = self.questions[at];
        match (action, stage) {
            (Action::Touch(cell), Stage::Sources)
                if self.table.recurrence.shape().contains(cell.layer(0)) =>
            {
                let picked = &mut self.questions[at].picked;
                match picked.iter().position(|&other| other == cell) {
                    Some(index) => drop(picked.remove(index)),
                    None => picked.push(cell),
                }
            }
            (Action::Touch(cell), _) if self.kind == ExerciseKind::Fill => {
                if let Some(blank) = self.open_after(at, |question| question.state.cell == cell) {
                    self.turn_to(Some(blank));
                }
            }
            (Action::CheckPicks, Stage::Sources) if self.questions[at].picked.is_empty() => {
                self.say(Feedback::NothingPicked);
            }
            (Action::CheckPicks, Stage::Sources) => {
                self.judge(at, reasons::for_cells(&self.table, state, &self.questions[at].picked));
            }
            (Action::Reply(text), Stage::Value) => match whole_number(&text) {
                Some(digits) => {
                    let reply =
                        digits.parse().unwrap_or(if digits.starts_with('-') { -1 } else { i64::MAX - 1 });
                    let is_shown = |other| self.label(other).parse::<i64>().is_ok();
                    self.judge(at, reasons::for_value(&self.table, state, reply, &is_shown));
                }
                None => self.say(Feedback::NotANumber),
            },
            (Action::Help, Stage::Sources | Stage::Value) if is_hinted => self.give_away(at),
            (Action::Help, Stage::Sources | Stage::Value) => self.hint(at),
            (Action::Next, Stage::Solved) => self.turn_to(self.open_after(at, |_| true)),
            _ => {}
        }
    }

    /// The next unsolved question that is `wanted`, going round.
    fn open_after(&self, at: usize, wanted: impl Fn(&Question) -> bool) -> Option<usize> {
        let mut order = (at + 1..self.questions.len()).chain(0..=at);
        order.find(|&index| self.questions[index].stage != Stage::Solved && wanted(&self.questions[index]))
    }

    fn turn_to(&mut self, question: Option<usize>) {
        let blank_source = |&at: &usize| {
            let sources = self.table.recurrence.sources(self.questions[at].state);
            self.open_after(at, |other| sources.contains(&other.state))
        };
        self.current = std::iter::successors(question, blank_source).last();
        (self.feedback, self.reason) = ((self.current != question).then_some(Feedback::SourceFirst), None);
    }

    fn say(&mut self, feedback: Feedback) {
        (self.feedback, self.reason) = (Some(feedback), None);
    }

    fn judge(&mut self, at: usize, fault: Option<Reason>) {
        let question = &mut self.questions[at];
        if fault.is_none() {
            let feedback =
                if question.stage == Stage::Sources { Feedback::RightSources } else { Feedback::Right };
            return self.advance(at, feedback);
        }
        question.is_missed = true;
        question.tries += 1;
        self.feedback = None;
        match question.tries {
            1 => {}
            2 => self.hint(at),
            _ => self.give_away(at),
        }
        self.reason = fault;
    }

    fn hint(&mut self, at: usize) {
        self.hints += u32::from(!self.questions[at].is_hinted);
        self.questions[at].is_hinted = true;
    }

    fn give_away(&mut self, at: usize) {
        let question = &mut self.questions[at];
        question.is_missed = true;
        question.picked = reasons::source_cells(&self.table, question.state);
        self.advance(at, Feedback::Shown);
    }

    fn advance(&mut self, at: usize, feedback: Feedback) {
        let question = &mut self.questions[at];
        question.stage = if question.stage == Stage::Sources { Stage::Value } else { Stage::Solved };
        (question.tries, question.is_hinted) = (0, false);
        self.say(feedback);
    }

    fn label(&self, state: State) -> String {
        let is_gap = self.table.recurrence.expressions().is_some() && self.table.rank(state).is_none();
        if is_gap || !self.table.shape.contains(state) {
            return String::new();
        }
        let Some(current) = self.current.map(|at| self.questions[at].state) else {
            return self.table.word(state).digits();
        };
        match self.questions.iter().find(|question| question.state == state).map(|question| question.stage) {
            _ if self.kind == ExerciseKind::Predict && self.table.rank(state) > self.table.rank(current) => {
                String::new()
            }
            Some(Stage::Sources | Stage::Value) => UNKNOWN.into(),
            None if self.answer.contains(&state) => String::new(),
            _ => self.table.word(state).digits(),
        }
    }

    /// How the entry is worked out, with each entry as the learner sees it now.
    fn step(&self, focus: State) -> Step {
        let value = |state| Value::new(self.label(state), false);
        let step =
            Step::by_rule(&*self.table.recurrence, focus, &value, &|state| Some(self.table.word(state)));
        if self.label(focus) == UNKNOWN { step.without_winners() } else { step }
    }

    pub fn progress(&self) -> Progress {
        let (shape, question) = (self.table.shape, self.current.map(|at| &self.questions[at]));
        let hinted = |stage| question.filter(|question| question.is_hinted && question.stage == stage);
        let explained = hinted(Stage::Value).or(question.filter(|question| question.stage == Stage::Solved));
        let cell = |cell| shape.states_of(cell).map(|state| self.label(state)).collect::<Vec<_>>().join(",");
        let row = |row| (0..shape.size.cols).map(|col| cell(Cell { row, col })).collect();
        let is_point = |question: &&Question| question.stage == Stage::Solved && !question.is_missed;
        Progress {
            questions: self.questions.clone(),
            current: self.current,
            feedback: self.feedback,
            reason: self.reason,
            source_count: hinted(Stage::Sources).map(|it| reasons::source_cells(&self.table, it.state).len()),
            step: explained.map(|question| self.step(question.state)),
            labels: (0..shape.size.rows).map(row).collect(),
            order: self
                .table
                .entries
                .iter()
                .filter(|entry| entry.layer == 0)
                .map(|entry| entry.cell)
                .collect(),
            score: self.questions.iter().filter(is_point).count(),
            hints: self.hints,
        }
    }
}
