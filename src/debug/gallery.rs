//! Inputs that show a mistake, and its replay beside the right one.

use super::inputs::{shrink, telling_inputs};
use super::program::{Output, Program};
use crate::kinds::MAX_SMALL_SIZE;
use crate::methods::Method;
use crate::model::{Change, Input, Statement};
use crate::recurrence::Fill;
use crate::solution::Solution;
use crate::table::Step;

/// How many failing inputs are shrunk, since one may stop short of the smallest.
const TRIES: usize = 4;

fn is_exposed(program: &Program, input: &Input) -> bool {
    program.output(input) != Program::default().output(input)
}

fn smallest(statement: Statement, fails: &dyn Fn(&Input) -> bool) -> Option<Input> {
    let mut failing = telling_inputs(statement).filter(|input| fails(input)).peekable();
    // An input large enough to overflow is slow to shrink, and ends much the same each time.
    let tries = if failing.peek()?.extent() > MAX_SMALL_SIZE { 1 } else { TRIES };
    failing.take(tries).map(|input| shrink(input, fails)).min_by_key(|input| input.size.area())
}

/// A small input that the program gets wrong.
pub(crate) fn counterexample(statement: Statement, program: &Program) -> Option<Input> {
    smallest(statement, &|input| is_exposed(program, input))
}

/// A few inputs that together expose every mistake, and make each one crash that can. Small ones come first.
pub(crate) fn test_inputs(statement: Statement) -> Vec<Input> {
    let forms = statement.mistakes().into_iter().flat_map(|mistake| mistake.forms);
    let programs: Vec<Program> = forms.map(|&form| Program(vec![form])).collect();
    let mut inputs: Vec<Input> = Vec::new();
    for program in &programs {
        let crashes = |input: &Input| program.reading(input).is_none();
        let can_crash = telling_inputs(statement).take(40).any(|input| crashes(&input));
        let shows = |input: &Input| if can_crash { crashes(input) } else { is_exposed(program, input) };
        if !inputs.iter().any(shows) {
            inputs.extend(smallest(statement, &shows));
        }
    }
    let verdict = |program: &Program, input: &Input| {
        (is_exposed(program, input), program.output(input) == Output::Crashes)
    };
    let mut needed: Vec<Input> = Vec::new();
    for (at, input) in inputs.iter().enumerate() {
        let does_its_work =
            |later: &Input| programs.iter().all(|program| verdict(program, later) >= verdict(program, input));
        if !inputs[at + 1..].iter().any(does_its_work) {
            needed.insert(
                needed.partition_point(|other| other.size.area() <= input.size.area()),
                input.clone(),
            );
        }
    }
    needed
}

/// A wrong solve, and the right one to hold it against.
pub(crate) struct Showing {
    pub wrong: Solution,
    pub right: Solution,
    /// Whether the two are compared step for step, since entries are written many times. Otherwise each
    /// wrong entry is held against the finished table.
    pub is_stepwise: bool,
    /// The first step at which they differ.
    pub parting: Option<u32>,
}

impl Showing {
    /// `None` if the program crashes.
    pub fn new(program: &Program, input: &Input) -> Option<Showing> {
        let table = program.record(input)?;
        let method = if table.is_walk() { Method::Search } else { Method::Table };
        let answer = input.record(Method::Table).answer();
        // An overflow is seen against the true count, not its remainder.
        let is_about_size = program.0.iter().any(|change| matches!(change, Change::Numbers(_)));
        let truth = input.clone().with_modulus(input.uses_modulus() && !is_about_size).ok()?;
        let right_table = truth.record(method);
        let mut showing = Showing {
            is_stepwise: table.is_walk() || input.recurrence(method).fill() == Fill::Push,
            wrong: Solution::of_table(input.clone(), method, table, answer.clone()),
            right: Solution::of_table(truth, method, right_table, answer),
            parting: None,
        };
        showing.parting = (1..=showing.wrong.step_count()).find(|&number| showing.differs_at(number));
        Some(showing)
    }

    fn differs_at(&self, number: u32) -> bool {
        let Some(step) = self.wrong.step(number) else { return false };
        let (own, right) =
            (step.write.as_ref().map(|write| &write.new).or(step.total.as_ref()), self.right_result(&step));
        match own {
            // What the right solve never wrote holds 0.
            Some(own) => own.digits != right.as_deref().unwrap_or("0"),
            None => right.is_some(),
        }
    }

    /// What the right solve has in place of this step's result.
    pub fn right_result(&self, step: &Step) -> Option<String> {
        let same = self.right.step(step.number).filter(|same| self.is_stepwise && same.focus == step.focus);
        let value = match (&step.write, same) {
            (_, Some(Step { write: Some(write), .. })) => Some(write.new),
            (Some(write), _) => self.right.value(write.state, u32::MAX),
            (None, Some(same)) if same.kind == step.kind => same.total,
            (None, _) => step.total.as_ref().map(|_| self.right.table.answer()),
        };
        value.map(|value| value.digits)
    }
}
