//! How well a placing explains a program's table.

use std::collections::BTreeSet;

use num_bigint::BigInt;

use super::placed::{Placed, Store};
use super::placing::Placing;
use crate::board::Board;
use crate::debug::printed;
use crate::debug::table::{Finding, Findings, Table};
use crate::graph::Graph;
use crate::methods::Method;
use crate::solution::Solution;

/// Stands for a garbled entry: no count, and not the mark that -1 is.
const NEVER_RIGHT: i32 = -2;

/// A board, its right tables in both directions, and what the program gave for it.
pub(super) struct Case {
    pub forward: Solution,
    backward: Solution,
    pub printed: Option<BigInt>,
    pub is_right: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// Entries that the program stored, and that follow from their sources.
    followed: i32,
    broken: i32,
    strays: i32,
    stored: i32,
    /// The program's answer is what the table holds at its end.
    pub gives_answer: bool,
}

impl Fit {
    /// Sure enough of the table's meaning to say that a cell is wrong. A mistake in the rule breaks most
    /// of a table, which then has to prove itself by holding the answer.
    pub fn is_clear(&self) -> bool {
        let allowed = if self.gives_answer { 3 * self.followed } else { self.followed / 6 };
        self.followed >= 5 && self.broken + self.strays <= allowed
    }

    /// Greater is better. With no meaning to go by, the more of it lands on the board.
    pub fn rank(&self) -> (bool, i32) {
        match self.is_clear() {
            true => (true, self.score()),
            false => (false, self.stored - 2 * self.strays),
        }
    }

    pub fn score(&self) -> i32 {
        self.followed - self.broken - self.strays + 3 * i32::from(self.gives_answer)
    }
}

impl Case {
    pub fn new(board: &Board, answer: Option<&str>) -> Case {
        let [forward, backward] =
            [Method::Table, Method::Memo].map(|method| Solution::with_method(board.clone(), method));
        let is_right = answer == Some(&forward.answer().digits);
        Case { forward, backward, is_right, printed: answer.and_then(printed::number) }
    }

    fn table<'a>(&'a self, graph: &'a dyn Graph, placed: &Placed, placing: &Placing) -> Table<'a> {
        let right = if placing.runs_backward { &self.backward } else { &self.forward };
        let entry = |index: usize| match placed.last[index].and_then(printed::number) {
            _ if !is_used(placed, index) => {
                let value = right.value(graph.shape().state(index), u32::MAX);
                value.map_or(Some(BigInt::ZERO), |value| value.digits.parse().ok())
            }
            _ if is_garbled(placed, index) => Some(NEVER_RIGHT.into()),
            own => own,
        };
        let entries = (0..graph.shape().states()).map(entry).collect();
        Table { right, graph, entries, layout: placing.layout(graph.shape()) }
    }

    pub fn fit(&self, placed: &Placed, placing: &Placing) -> Fit {
        let graph = &*self.forward.board.graph();
        let (table, shape) = (self.table(graph, placed, placing), graph.shape());
        let mut fit = Fit {
            followed: 0,
            broken: 0,
            strays: placed.strays.len() as i32,
            stored: 0,
            gives_answer: false,
        };
        for index in (0..shape.states()).filter(|&index| placed.is_written[index]) {
            let state = shape.state(index);
            let holds_something = table.entries[index].as_ref().is_some_and(|value| *value > BigInt::ZERO);
            fit.stored += 1;
            if is_garbled(placed, index) {
                continue;
            }
            fit.followed += i32::from(graph.is_open(state) && holds_something && table.follows_rule(state));
            fit.broken += i32::from(graph.is_open(state) && !table.follows_rule(state));
        }
        let end = if placing.runs_backward { graph.start().cell } else { shape.size.last() };
        let at_end = |test: fn(&Placed, usize) -> bool| {
            shape.states_of(end).any(|state| test(placed, shape.index(state)))
        };
        let is_spoilt = !self.is_right && at_end(is_garbled);
        fit.gives_answer = is_spoilt
            || (at_end(is_used) && self.printed.as_ref().is_some_and(|printed| table.leads_to(printed)));
        // Of a table of NaN, or of zeros since its start was lost, only what it reads can show the meaning.
        if fit.broken <= 1 && fit.gives_answer && (is_spoilt || fit.followed <= 1) {
            fit.followed = fit.followed.max(wired(graph, placed, placing));
        }
        fit
    }

    pub fn findings(&self, placed: &Placed, placing: &Placing) -> Findings {
        let mut findings = self.table(&*self.forward.board.graph(), placed, placing).findings();
        // What garbles one entry garbles those worked out from it.
        let shape = self.forward.trace.shape();
        for (cell, finding) in shape.size.cells().zip(&mut findings.cells) {
            if *finding == Finding::Wrong
                && shape.states_of(cell).any(|state| is_garbled(placed, shape.index(state)))
            {
                *finding = Finding::Inherited;
            }
        }
        findings
    }
}

/// How many entries are worked out from one that the rule would use.
fn wired(graph: &dyn Graph, placed: &Placed, placing: &Placing) -> i32 {
    let is_wired = |store: &&Store| {
        store.sources.iter().flatten().any(|&source| {
            let (from, to) =
                if placing.runs_backward { (store.state, source) } else { (source, store.state) };
            graph.moves_into(to).iter().any(|way| way.from == from)
        })
    };
    let states = placed.stores.iter().filter(is_wired).map(|store| graph.shape().index(store.state));
    states.collect::<BTreeSet<_>>().len() as i32
}

/// What JavaScript makes of adding `undefined`, or a string.
fn is_garbled(placed: &Placed, index: usize) -> bool {
    placed.last[index].is_some_and(|value| matches!(value.as_bytes(), b"NaN" | [b'0', b'0'..=b'9', ..]))
}

/// A memo may return a base case without storing it. Nothing is known of such an entry, so it counts as right.
fn is_used(placed: &Placed, index: usize) -> bool {
    let is_mark = matches!(placed.last[index], None | Some("-1" | "None" | "null" | "undefined"));
    placed.is_written[index] || (placed.is_read[index] && !is_mark)
}
