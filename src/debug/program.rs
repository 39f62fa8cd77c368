//! A solver with any number of mistakes, and what it prints.

use num_bigint::{BigInt, BigUint};
use serde::Serialize;
use tsify::Tsify;

use super::mistakes::{Change, Numbers};
use super::varied::Varied;
use crate::arithmetic::{Arithmetic, Best, Exact, MODULUS, Machine, Modular};
use crate::board::Board;
use crate::figure::Figure;
use crate::graph::graph;
use crate::methods::table::{Visit, pull, push};
use crate::problems::Filling;
use crate::trace::Trace;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Output {
    Prints(Figure),
    Crashes,
}

#[derive(Clone, Default)]
pub(crate) struct Program(pub Vec<Change>);

impl Program {
    pub fn numbers(&self) -> Option<Numbers> {
        self.0
            .iter()
            .find_map(|change| if let Change::Numbers(numbers) = change { Some(*numbers) } else { None })
    }

    fn reduces(&self, board: &Board) -> bool {
        board.uses_modulus() && !self.0.iter().any(|change| matches!(change, Change::NoModulus))
    }

    /// The board as the program understands it; `None` if it crashes.
    pub fn reading(&self, board: &Board) -> Option<Board> {
        self.0.iter().try_fold(board.clone(), |board, change| match change {
            Change::Reading(read) => {
                Board::checked(board.problem(), board.size(), read(&board)?, board.uses_modulus()).ok()
            }
            _ => Some(board),
        })
    }

    pub fn record(&self, board: &Board) -> Option<Trace> {
        self.record_with(board, self.reduces(board))
    }

    /// `as_remainders` holds exact counts modulo 1,000,000,007 instead, which is several times faster.
    fn record_with(&self, board: &Board, as_remainders: bool) -> Option<Trace> {
        let board = &self.reading(board)?;
        let method = self
            .0
            .iter()
            .find_map(|change| if let Change::Method(method) = change { Some(method) } else { None });
        Some(match (method, self.numbers()) {
            (Some(method), _) => method(&*graph(Varied::<1>::new(board, &self.0))),
            // A mistake may leave most of the board unreached, where a total would be no total at all.
            _ if board.problem().spec().chooses() => {
                pull::<Best, _>(&Varied::<1>::new(board, &self.0), Visit::Approached)
            }
            (_, Some(Numbers::Int32)) => self.fill::<Machine<i32>>(board),
            (_, Some(Numbers::Int64)) => self.fill::<Machine<i64>>(board),
            (_, Some(Numbers::Float)) => self.fill::<Machine<f64>>(board),
            (_, None) if as_remainders => self.fill::<Modular>(board),
            (_, None) => self.fill::<Exact>(board),
        })
    }

    fn fill<A: Arithmetic>(&self, board: &Board) -> Trace {
        match (board.problem().spec().filling, board.graph().shape().layers) {
            (Filling::Push, _) => push::<A, _>(&Varied::<1>::new(board, &self.0)),
            (Filling::Pull, 1) => pull::<A, _>(&Varied::<1>::new(board, &self.0), Visit::Every),
            (Filling::Pull, _) => pull::<A, _>(&Varied::<3>::new(board, &self.0), Visit::Approached),
        }
    }

    pub fn output(&self, board: &Board) -> Output {
        let Some(trace) = self.record(board) else { return Output::Crashes };
        let held = trace.answer().digits;
        let digits = match self.numbers().filter(|_| self.reduces(board)) {
            None => held,
            // Both remainders take the sign of the dividend, as in Java and JavaScript.
            Some(Numbers::Float) => (held.parse::<f64>().unwrap_or(0.0) % f64::from(MODULUS)).to_string(),
            Some(_) => (held.parse::<i64>().unwrap_or(0) % i64::from(MODULUS)).to_string(),
        };
        Output::Prints(Figure::new(digits, false))
    }

    /// Whether it gives exactly this number, or with none, crashes.
    pub fn gives(&self, board: &Board, number: Option<&BigInt>) -> bool {
        let Some(number) = number else { return self.reading(board).is_none() };
        if self.numbers().is_none() && !self.reduces(board) {
            let remainder =
                self.record_with(board, true).and_then(|trace| trace.answer().digits.parse::<BigUint>().ok());
            if remainder.is_none_or(|remainder| remainder % MODULUS != number.magnitude() % MODULUS) {
                return false;
            }
        }
        let Output::Prints(Figure { digits, .. }) = self.output(board) else { return false };
        // A float may also have been printed with all its digits.
        let in_full = || digits.parse::<f64>().is_ok_and(|float| format!("{float:.0}") == number.to_string());
        digits == number.to_string() || (self.numbers() == Some(Numbers::Float) && in_full())
    }
}
