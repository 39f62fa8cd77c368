//! Typed recurrences: planning one a slice at a time, writing it out, and testing it.

use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::*;
use super::{Answer, receive, refuse, send, statement};
use crate::debug::{Counterexample, RuleReport, RuleTrial, given};
use crate::interpreter::{
    FillOrder, LoopInWords, OrderKind, Planning, ProgramLine, Progress, RuleCause, RuleFault,
};
use crate::methods::Method;
use crate::model::Input;
use crate::problems::typed::{self, planned};

/// A few milliseconds of work.
const OPERATIONS_A_SLICE: u64 = 500_000;

names!(RuleCause {
    StrayCharacter,
    UnclosedBracket,
    UnclosedText,
    Unexpected,
    EndsEarly,
    NotALine,
    Division,
    Caret,
    Fraction,
    Slice,
    SingleEquals,
    MissingElse,
    BadPattern,
    IndexCount,
    WholeTable,
    OtherTable,
    UnknownFunction,
    BadArguments,
    UnknownName,
    TableInData,
    NoRule,
    NoAnswer,
    SecondAnswer,
    NegativeIndex,
    NegativeDataIndex,
    PastTheEnd,
    NoLineFits,
    NeedsItself,
    NothingToChoose,
    ByZero,
    NegativePower,
    Infinite,
    WrongType,
    NotANumber,
    TooLong,
    TooMuchData,
    TooComplex,
    TooManyEntries,
    TooManyOperations,
    TooManyDigits,
    TooMuchMemory,
});
object!(RuleFault(fault) {
    cause: RuleCause,
    subject: String,
    number: usize,
    line: Option<u32>,
    entry: Vec<String> = fault.entry.iter().map(i64::to_string).collect(),
});
names!(OrderKind { Loops, ByLength, OnlyNeeded, NoLoops });
object!(LoopInWords { index: String, from: String, to: String, descends: bool });
object!(FillOrder { kind: OrderKind, loops: Vec<LoopInWords>, indices: Vec<String>, replaced: Vec<(u32, String)> });
object!(ProgramLine { text: String, mark: String });
object!(Counterexample {
    input: Input,
    expected: String,
    got: Option<String>,
    fault: Option<RuleFault>,
    suspects: Vec<Vec<&'static str>>,
});
object!(RuleReport {
    is_over: bool,
    passed: usize,
    untried: usize,
    total: usize,
    dimensions: Vec<u32>,
    counterexample: Option<Counterexample>,
});

/// An input's data, as lines of a recurrence. Nothing if there is too much of it.
#[wasm_bindgen(js_name = recurrenceData)]
pub fn recurrence_data(input: Ts<Input>) -> Answer<Option<String>> {
    Ok(given(&receive(input)?).ok())
}

/// The first line that can never apply, and then the line that hides it. Empty if there is none.
#[wasm_bindgen(js_name = recurrenceHiddenLine)]
pub fn recurrence_hidden_line(text: &str, given: &str) -> Vec<u32> {
    crate::interpreter::hidden_lines(text, given).into_iter().take(1).flatten().collect()
}

#[wasm_bindgen]
pub struct PlanningHandle {
    input: Input,
    planning: Option<Box<Planning>>,
    fault: Option<Box<RuleFault>>,
}

#[wasm_bindgen]
impl PlanningHandle {
    /// For a typed recurrence, or for `text` on the data of another problem's input.
    #[wasm_bindgen(constructor)]
    pub fn new(input: Ts<Input>, text: Option<String>) -> Answer<PlanningHandle> {
        let mut input = receive(input)?;
        if let Some(text) = text {
            match given(&input) {
                Ok(given) => input = typed::input_of(&text, &given).map_err(refuse)?,
                Err(fault) => return Ok(PlanningHandle { input, planning: None, fault: Some(fault) }),
            }
        }
        let (planning, fault) = match planned::remembered(&input) {
            Some(outcome) => (None, outcome.err()),
            None => planned::planning(&input).map_or_else(|fault| (None, Some(fault)), |it| (Some(it), None)),
        };
        Ok(PlanningHandle { input, planning, fault })
    }

    /// Says whether it has come to its end. Solving the input is quick after that.
    pub fn advance(&mut self) -> bool {
        match self.planning.take().map(|planning| planning.advance(OPERATIONS_A_SLICE)) {
            Some(Ok(Progress::Unfinished(planning))) => self.planning = Some(planning),
            Some(Ok(Progress::Done(plan))) => planned::remember(&self.input, Ok(Rc::from(plan))),
            Some(Err(fault)) => self.fault = Some(fault),
            None => {}
        }
        self.planning.is_none()
    }

    pub fn input(&self) -> Ts<Input> {
        send(&self.input)
    }

    pub fn fault(&self) -> Option<Ts<RuleFault>> {
        self.fault.as_deref().map(send)
    }
}

#[wasm_bindgen(js_name = recurrenceOrder)]
pub fn recurrence_order(input: Ts<Input>) -> Answer<Option<Ts<FillOrder>>> {
    Ok(planned::plan(&receive(input)?).ok().map(|plan| send(&plan.fill_order())))
}

/// In Python or in Java. Nothing where the method or the language cannot express it.
#[wasm_bindgen(js_name = recurrenceProgram)]
pub fn recurrence_program(
    input: Ts<Input>,
    method: Ts<Method>,
    is_java: bool,
) -> Answer<Option<Vec<Ts<ProgramLine>>>> {
    let (plan, method) = (planned::plan(&receive(input)?).ok(), receive(method)?);
    Ok(plan.and_then(|plan| plan.program(method, is_java)).map(|lines| lines.iter().map(send).collect()))
}

#[wasm_bindgen]
pub struct RuleTrialHandle(RuleTrial);

#[wasm_bindgen]
impl RuleTrialHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(judge: &str, text: &str) -> Answer<RuleTrialHandle> {
        Ok(RuleTrialHandle(RuleTrial::new(statement(judge)?, text)))
    }

    /// Tries one input, and says whether the trial is over.
    pub fn advance(&mut self) -> bool {
        self.0.advance();
        self.0.report.is_over
    }

    pub fn report(&self) -> Ts<RuleReport> {
        send(&self.0.report)
    }
}
