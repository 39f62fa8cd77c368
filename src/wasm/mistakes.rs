//! What My code asks. Mistakes are named by their ids, and several in one program are joined by `+`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::*;
use super::replay::Replay;
use super::{Answer, receive, send, statement};
use crate::arithmetic::Value;
use crate::debug::{self, Diagnosing, Diagnosis, Fault, Findings, Output, Program, Showing};
use crate::methods::Method;
use crate::model::{Input, Mistake, Spec};

fn named(spec: &'static Spec, ids: &str) -> Vec<&'static Mistake> {
    spec.mistakes.iter().filter(|mistake| ids.split('+').any(|id| id == mistake.id)).collect()
}

fn program(spec: &'static Spec, ids: &str) -> Program {
    Program(named(spec, ids).iter().map(|mistake| mistake.forms[0]).collect())
}

record!(TestInput {
    input: Input,
    answer: Value,
    /// What each program asked about prints for it.
    outputs: Vec<Output>,
});

fn test_input(input: Input, outputs: Vec<Output>) -> Ts<TestInput> {
    send(&TestInput { answer: input.record(Method::Table).answer(), input, outputs })
}

#[wasm_bindgen]
pub struct DiagnosisHandle(Diagnosing);

#[wasm_bindgen]
impl DiagnosisHandle {
    /// With no text, the program crashed.
    #[wasm_bindgen(constructor)]
    pub fn new(input: Ts<Input>, right: &str, printed: Option<String>) -> Answer<DiagnosisHandle> {
        Ok(DiagnosisHandle(Diagnosing::new(receive(input)?, printed.as_deref(), right)))
    }

    pub fn advance(&mut self) -> Option<Ts<Diagnosis>> {
        self.0.advance().as_ref().map(send)
    }
}

record!(Compared { findings: Option<Findings>, fault: Option<Fault> });

#[wasm_bindgen(js_name = compareTable)]
pub fn compare_table(input: Ts<Input>, text: &str) -> Answer<Ts<Compared>> {
    Ok(send(&match debug::compare(&receive(input)?, text) {
        Ok(findings) => Compared { findings: Some(findings), fault: None },
        Err(fault) => Compared { findings: None, fault: Some(fault) },
    }))
}

#[wasm_bindgen(js_name = testInputs)]
pub fn test_inputs(judge: &str) -> Answer<Vec<Ts<TestInput>>> {
    Ok(debug::test_inputs(statement(judge)?).into_iter().map(|input| test_input(input, Vec::new())).collect())
}

#[wasm_bindgen(js_name = tellApart)]
pub fn tell_apart(judge: &str, suspects: Vec<String>) -> Answer<Option<Ts<TestInput>>> {
    let statement = statement(judge)?;
    let programs: Vec<Program> = suspects.iter().map(|ids| program(statement.spec, ids)).collect();
    Ok(debug::tell_apart(statement, &programs).map(|(input, outputs)| test_input(input, outputs)))
}

#[wasm_bindgen]
pub fn counterexample(judge: &str, ids: &str) -> Answer<Option<Ts<Input>>> {
    let statement = statement(judge)?;
    Ok(debug::counterexample(statement, &program(statement.spec, ids)).as_ref().map(send))
}

record!(Parting {
    step: Option<u32>,
    is_stepwise: bool,
    output: Output,
    /// The input as the program understands it.
    reading: Input,
});

/// A mistake's replay on an input, and the right one.
#[wasm_bindgen]
pub struct MistakeHandle {
    showing: Showing,
    program: Program,
}

#[wasm_bindgen]
impl MistakeHandle {
    /// Nothing where the program crashes, or for too large an input.
    pub fn of(input: Ts<Input>, ids: &str, printed: Option<String>) -> Answer<Option<MistakeHandle>> {
        let input = receive(input)?;
        let mistakes = named(input.spec, ids);
        if !debug::can_replay(&input, &program(input.spec, ids)) {
            return Ok(None);
        }
        let program = debug::program_behind(&input, &mistakes, printed.as_deref());
        Ok(Showing::new(&program, &input).map(|showing| MistakeHandle { showing, program }))
    }

    pub fn parting(&self) -> Ts<Parting> {
        let (Showing { wrong, parting, is_stepwise, .. }, program) = (&self.showing, &self.program);
        let reading = program.reading(&wrong.input).unwrap_or_else(|| wrong.input.clone());
        send(&Parting {
            step: *parting,
            is_stepwise: *is_stepwise,
            output: program.output(&wrong.input),
            reading,
        })
    }

    /// A handle for the player, which the caller frees.
    pub fn replay(&self) -> Option<Replay> {
        Showing::new(&self.program, &self.showing.wrong.input).map(|showing| Replay(showing.wrong))
    }

    #[wasm_bindgen(js_name = rightReplay)]
    pub fn right_replay(&self) -> Option<Replay> {
        Showing::new(&self.program, &self.showing.wrong.input).map(|showing| Replay(showing.right))
    }

    #[wasm_bindgen(js_name = rightResult)]
    pub fn right_result(&self, step: u32) -> Option<String> {
        self.showing.right_result(&self.showing.wrong.step(step)?)
    }
}
