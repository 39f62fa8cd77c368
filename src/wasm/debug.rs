//! What the Debug tab asks. Mistakes are named by their ids, and several in one program are joined by `+`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::replay::Replay;
use super::wire::BoardData;
use super::{Answer, receive, receive_board, send, send_board};
use crate::debug::{self, Comparison, Diagnosis, Mistake, Output, Program, Showing, mistakes_of};
use crate::figure::Figure;
use crate::problems::Problem;
use crate::solution::Solution;

fn named(problem: Problem, ids: &str) -> Vec<&'static Mistake> {
    mistakes_of(problem).iter().filter(|mistake| ids.split('+').any(|id| id == mistake.id)).collect()
}

fn program(problem: Problem, ids: &str) -> Program {
    Program(named(problem, ids).iter().map(|mistake| mistake.forms[0]).collect())
}

#[derive(Serialize, Tsify)]
pub struct TestInput {
    board: BoardData,
    answer: Figure,
    /// What each program asked about prints for it.
    outputs: Vec<Output>,
}

fn test_input(board: crate::Board, outputs: Vec<Output>) -> Answer<Ts<TestInput>> {
    send(&TestInput { board: (&board).into(), answer: Solution::new(board).answer(), outputs })
}

#[wasm_bindgen(js_name = mistakeIds)]
pub fn mistake_ids(problem: Ts<Problem>) -> Answer<Vec<String>> {
    Ok(mistakes_of(receive(problem)?).iter().map(|mistake| mistake.id.to_owned()).collect())
}

/// With no text, the program crashed.
#[wasm_bindgen]
pub fn diagnose(board: Ts<BoardData>, printed: Option<String>) -> Answer<Ts<Diagnosis>> {
    send(&debug::diagnose(&receive_board(board)?, printed.as_deref()))
}

#[wasm_bindgen(js_name = compareTable)]
pub fn compare_table(board: Ts<BoardData>, text: &str) -> Answer<Ts<Comparison>> {
    send(&debug::compare(&receive_board(board)?, text))
}

#[wasm_bindgen(js_name = testInputs)]
pub fn test_inputs(problem: Ts<Problem>) -> Answer<Vec<Ts<TestInput>>> {
    debug::test_inputs(receive(problem)?).into_iter().map(|board| test_input(board, Vec::new())).collect()
}

#[wasm_bindgen(js_name = tellApart)]
pub fn tell_apart(problem: Ts<Problem>, suspects: Vec<String>) -> Answer<Option<Ts<TestInput>>> {
    let problem = receive(problem)?;
    let programs: Vec<Program> = suspects.iter().map(|ids| program(problem, ids)).collect();
    debug::tell_apart(problem, &programs).map(|(board, outputs)| test_input(board, outputs)).transpose()
}

#[wasm_bindgen(js_name = dearestBoard)]
pub fn dearest_board(problem: Ts<Problem>) -> Answer<Option<Ts<BoardData>>> {
    send_board(debug::dearest_board(receive(problem)?).as_ref())
}

#[wasm_bindgen(js_name = smallestBoard)]
pub fn smallest_board(problem: Ts<Problem>, ids: &str) -> Answer<Option<Ts<BoardData>>> {
    let problem = receive(problem)?;
    send_board(debug::smallest_board(problem, &program(problem, ids)).as_ref())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Parting {
    step: Option<u32>,
    is_stepwise: bool,
    output: Output,
    /// The board as the program understands it.
    reading: BoardData,
}

/// A mistake's replay on a board, and the right one.
#[wasm_bindgen]
pub struct StudyMistake {
    showing: Showing,
    program: Program,
}

#[wasm_bindgen]
impl StudyMistake {
    /// Nothing where the program crashes, or its counts would pass the limit for exact ones.
    pub fn of(board: Ts<BoardData>, ids: &str, printed: Option<String>) -> Answer<Option<StudyMistake>> {
        let board = receive_board(board)?;
        let program = debug::program_behind(&board, &named(board.problem(), ids), printed.as_deref());
        let showing = board.allows_exact_counts().then(|| Showing::new(&program, &board)).flatten();
        Ok(showing.map(|showing| StudyMistake { showing, program }))
    }

    pub fn parting(&self) -> Answer<Ts<Parting>> {
        let (Showing { wrong, parting, is_stepwise, .. }, program) = (&self.showing, &self.program);
        let reading = (program.reading(&wrong.board).as_ref().unwrap_or(&wrong.board)).into();
        send(&Parting {
            step: *parting,
            is_stepwise: *is_stepwise,
            output: program.output(&wrong.board),
            reading,
        })
    }

    /// A handle for the player, which the caller frees.
    pub fn replay(&self) -> Option<Replay> {
        Showing::new(&self.program, &self.showing.wrong.board).map(|showing| Replay(showing.wrong))
    }

    #[wasm_bindgen(js_name = rightReplay)]
    pub fn right_replay(&self) -> Option<Replay> {
        Showing::new(&self.program, &self.showing.wrong.board).map(|showing| Replay(showing.right))
    }

    #[wasm_bindgen(js_name = rightResult)]
    pub fn right_result(&self, step: u32) -> Option<String> {
        self.showing.right_result(&self.showing.wrong.step(step)?)
    }
}
