//! How well a placing explains a program's table.

use num_bigint::BigInt;

use super::placed::Placed;
use super::placing::Placing;
use crate::board::Board;
use crate::debug::printed;
use crate::debug::table::{Findings, Table};
use crate::graph::Graph;
use crate::methods::Method;
use crate::solution::Solution;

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
            fit.followed += i32::from(graph.is_open(state) && holds_something && table.follows_rule(state));
            fit.broken += i32::from(graph.is_open(state) && !table.follows_rule(state));
        }
        let end = if placing.runs_backward { graph.start().cell } else { shape.size.last() };
        fit.gives_answer = shape.states_of(end).any(|state| is_used(placed, shape.index(state)))
            && self.printed.as_ref().is_some_and(|printed| table.leads_to(printed));
        fit
    }

    pub fn findings(&self, placed: &Placed, placing: &Placing) -> Findings {
        self.table(&*self.forward.board.graph(), placed, placing).findings()
    }
}

/// A memo may return a base case without storing it. Nothing is known of such an entry, so it counts as right.
fn is_used(placed: &Placed, index: usize) -> bool {
    let is_mark = matches!(placed.last[index], None | Some("-1" | "None" | "null" | "undefined"));
    placed.is_written[index] || (placed.is_read[index] && !is_mark)
}
