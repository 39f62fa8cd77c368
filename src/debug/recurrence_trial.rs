//! Tests a typed recurrence as a program is tested: on the same inputs, with the one that breaks it shrunk.

use super::diagnosis::suspects;
use super::inputs::{MAX_TELLING_SIZE, smaller};
use super::trial::inputs;
use crate::interpreter::{Fallible, Planning, RuleCause, RuleFault};
use crate::kinds::MAX_SMALL_SIZE;
use crate::kinds::numbers::{items, joined, parameter};
use crate::kinds::words::text_of;
use crate::methods::Method;
use crate::model::{Given, Input, Statement};
use crate::shape::Outline;

/// Of an input's numbers. More would take too long to read again at every key.
const MAX_GIVEN: usize = 100_000;
/// Each input is tried in one piece, so a heavier one would freeze the page.
const MAX_TRIED_WORK: usize = 50_000;
const MAX_OPERATIONS_AN_INPUT: u64 = 8_000_000;
/// One that passes our limits on so many small inputs, and on more than it gets right, has nothing to stop it.
const SIGNS_OF_NO_END: usize = 3;
/// Shrinking stops after so many tries.
const MAX_CUTS: usize = 3000;

fn rows_of(input: &Input) -> Vec<Vec<i32>> {
    if !input.cells().is_empty() {
        return input
            .cells()
            .chunks(input.cols() as usize)
            .map(|row| row.iter().map(|&it| it.into()).collect())
            .collect();
    }
    let (is_pyramid, mut rest) =
        (input.recurrence(Method::Table).shape().outline == Outline::Pyramid, items(input));
    let row = |at: u32| {
        rest.split_off(..if is_pyramid { at + 1 } else { input.cols() } as usize).map(<[i32]>::to_vec)
    };
    (0..input.rows()).filter_map(row).collect()
}

/// The input's data as lines of a typed recurrence, one for each of its problem's names.
pub(crate) fn given(input: &Input) -> Fallible<String> {
    if input.cells().len() + input.lists.iter().map(Vec::len).sum::<usize>() > MAX_GIVEN {
        return Err(RuleCause::TooMuchData.fault().with_number(MAX_GIVEN));
    }
    let (names, mut lines) = (input.spec.names, String::new());
    let list = |numbers: &[i32]| format!("[{}]", joined(numbers, ", "));
    for &(name, part) in names {
        let value = match part {
            Given::Items => list(items(input)),
            Given::OfPairs(which) => {
                list(&items(input).chunks(2).map(|pair| pair[which]).collect::<Vec<_>>())
            }
            Given::Parameter => parameter(input).to_string(),
            Given::Rows => {
                format!("[{}]", rows_of(input).iter().map(|row| list(row)).collect::<Vec<_>>().join(", "))
            }
            Given::Word(which) => format!("\"{}\"", text_of(&input.lists[which])),
            Given::Length(of) => format!("len({})", names[of].0),
            Given::Width(of) => format!("len({}[0])", names[of].0),
        };
        lines += &format!("{name} = {value}\n");
    }
    lines.extend(input.judge().modulus.map(|modulus| format!("MOD = {modulus}\n")));
    Ok(lines)
}

#[derive(Clone)]
pub(crate) struct Counterexample {
    pub input: Input,
    pub expected: String,
    /// Its answer, unless it has a `fault` there.
    pub got: Option<String>,
    pub fault: Option<RuleFault>,
    pub suspects: Vec<Vec<&'static str>>,
}

#[derive(Clone, Default)]
pub(crate) struct RuleReport {
    pub is_over: bool,
    pub passed: usize,
    /// Inputs on which it passed one of our limits, which is no fault of its own.
    pub untried: usize,
    pub total: usize,
    /// Of the largest input that it passed.
    pub dimensions: Vec<u32>,
    pub counterexample: Option<Counterexample>,
}

pub(crate) struct RuleTrial {
    text: String,
    /// The last is the next.
    waiting: Vec<Input>,
    cuts: Option<Box<dyn Iterator<Item = Input>>>,
    cuts_tried: usize,
    /// Its failures on small inputs that were only against our limits.
    overruns: Vec<Counterexample>,
    /// What it gave on small inputs, to tell suspects apart.
    results: Vec<(Input, Option<String>)>,
    pub report: RuleReport,
}

impl RuleTrial {
    pub fn new(statement: Statement, text: &str) -> RuleTrial {
        let mut waiting = inputs(statement);
        waiting.retain(|input| input.work() <= MAX_TRIED_WORK);
        waiting.reverse();
        let report = RuleReport { total: waiting.len(), ..RuleReport::default() };
        RuleTrial {
            text: text.to_owned(),
            waiting,
            cuts: None,
            cuts_tried: 0,
            overruns: Vec::new(),
            results: Vec::new(),
            report,
        }
    }

    /// `None` if it gives the right answer.
    fn failure_on(&mut self, input: Input) -> Option<Counterexample> {
        let plan = given(&input)
            .and_then(|given| Planning::new(&self.text, &given, MAX_OPERATIONS_AN_INPUT)?.finish());
        let (expected, got) = (input.answer(), plan.as_ref().ok().map(|plan| plan.answer_digits()));
        if got.is_some() && input.extent() <= MAX_TELLING_SIZE && self.results.len() < 100 {
            self.results.push((input.clone(), got.clone()));
        }
        let fault = plan.err().map(|fault| *fault);
        (got.as_ref() != Some(&expected)).then(|| Counterexample {
            input,
            expected,
            got,
            fault,
            suspects: Vec::new(),
        })
    }

    fn keep(&mut self, found: Counterexample) {
        // Each try that runs into a limit is slow, and the input is small already.
        let is_limit = found.fault.as_ref().is_some_and(|fault| fault.cause.is_limit());
        self.cuts = Some(if is_limit { Box::new(std::iter::empty()) } else { smaller(&found.input) });
        self.report.counterexample = Some(found);
    }

    fn test(&mut self, input: Input) {
        let dimensions = input.dimensions();
        let Some(found) = self.failure_on(input) else {
            (self.report.passed, self.report.dimensions) = (self.report.passed + 1, dimensions);
            return;
        };
        if !found.fault.as_ref().is_some_and(|fault| fault.cause.is_limit()) {
            return self.keep(found);
        }
        self.report.untried += 1;
        self.overruns.extend(Some(found).filter(|found| found.input.extent() <= MAX_SMALL_SIZE));
        if self.overruns.len() >= SIGNS_OF_NO_END && self.overruns.len() > self.report.passed {
            let first = self.overruns.swap_remove(0);
            self.keep(first);
        }
    }

    /// Tries one input.
    pub fn advance(&mut self) {
        let Some(cuts) = &mut self.cuts else {
            match self.waiting.pop() {
                Some(input) => self.test(input),
                None => self.report.is_over = true,
            }
            return;
        };
        self.cuts_tried += 1;
        let Some(cut) = cuts.next().filter(|_| self.cuts_tried < MAX_CUTS) else { return self.conclude() };
        // Shrinking must not wander from one fault to another.
        let place = |found: &Counterexample| found.fault.as_ref().map(|fault| (fault.cause, fault.line));
        let wanted = self.report.counterexample.as_ref().map(place);
        if let Some(found) = self.failure_on(cut).filter(|found| Some(place(found)) == wanted) {
            self.keep(found);
        }
    }

    fn conclude(&mut self) {
        if let Some(Counterexample { input, got: Some(got), suspects: named, .. }) =
            &mut self.report.counterexample
        {
            // A recurrence's numbers are exact, so a mistake about their type cannot be its own.
            let is_about_type =
                |id: &&str| input.spec.mistakes.iter().any(|it| it.id == *id && it.is_about_types());
            *named = suspects(input, Some(got), &self.results);
            named.retain(|ids| !ids.iter().any(is_about_type));
        }
        self.report.is_over = true;
    }
}
