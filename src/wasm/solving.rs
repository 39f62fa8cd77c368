//! A solve that the page takes a slice at a time.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::replay::Replay;
use super::{Answer, receive};
use crate::methods::Method;
use crate::model::Input;
use crate::solution::Solving;

#[wasm_bindgen]
pub struct Solver(Solving);

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(input: Ts<Input>, method: Ts<Method>) -> Answer<Solver> {
        Ok(Solver(Solving::new(receive(input)?, receive(method)?)))
    }

    /// Frees `old`.
    #[wasm_bindgen(js_name = afterEdit)]
    pub fn after_edit(old: Replay, input: Ts<Input>, method: Ts<Method>) -> Answer<Solver> {
        Ok(Solver(Solving::after_edit(old.0, receive(input)?, receive(method)?)))
    }

    /// Frees `old`, and keeps its input.
    #[wasm_bindgen(js_name = againBy)]
    pub fn again_by(old: Replay, method: Ts<Method>) -> Answer<Solver> {
        Ok(Solver(Solving::again_by(old.0, receive(method)?)))
    }

    /// Does a few milliseconds of work. Gives the share that is done, which is 1 only at the end.
    pub fn advance(&mut self) -> f32 {
        self.0.advance()
    }

    /// An empty table with no answer, which the caller frees.
    pub fn blank(&self) -> Replay {
        Replay(self.0.blank())
    }

    /// Frees this handle.
    pub fn finish(self) -> Replay {
        Replay(self.0.finish())
    }
}
