//! A table kept in one row, which each row of the full table overwrites in turn.
//!
//! A read gets whatever the row holds in that column: this row's value where the loop has been, and the last row's
//! where it has not. With the loop running the right way, that is just what the rule wants.

use std::sync::Arc;

use super::{AnswerRule, Expressions, Recurrence, Rule, Shared, Term};
use crate::arithmetic::Combine;
use crate::shape::{Axis, Cell, Shape, State};

/// How a table that allows it is kept in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OneRow {
    pub goes_up: bool,
    pub goes_left: bool,
    /// Whether a variable keeps the value that was last overwritten, for the read on the diagonal.
    pub saves_diagonal: bool,
}

impl OneRow {
    pub const RIGHTWARD: OneRow = OneRow { goes_up: false, goes_left: false, saves_diagonal: false };
    pub const LEFTWARD: OneRow = OneRow { goes_left: true, ..OneRow::RIGHTWARD };
    pub const WITH_DIAGONAL: OneRow = OneRow { saves_diagonal: true, ..OneRow::RIGHTWARD };
}

pub(crate) struct InOneRow {
    pub full: Shared,
    pub way: OneRow,
    /// Whether the inner loop runs against that way.
    pub is_turned: bool,
}

impl InOneRow {
    fn goes_left(&self) -> bool {
        self.way.goes_left != self.is_turned
    }

    fn has(&self, state: State) -> bool {
        self.full.shape().contains(state) && self.full.expressions().is_none_or(|it| it.has_entry(state))
    }

    fn row_before(&self, row: u32) -> u32 {
        if self.way.goes_up { row + 1 } else { row.wrapping_sub(1) }
    }

    /// A program sets these before its inner loop: the first row's base cases, and one that begins a row. The right way
    /// needs none of that.
    fn is_preset(&self, cell: Cell) -> bool {
        let is_base = || self.has(cell.layer(0)) && self.full.rule(cell.layer(0)).base.is_some();
        let begins_row = cell.col == 0 || !self.has(State::at(cell.row, cell.col - 1));
        let is_first_row = self.row_before(cell.row) >= self.full.shape().size.rows;
        self.is_turned && (begins_row || is_first_row) && is_base()
    }

    /// What `reader` gets in place of `wanted`; `None` where the row still holds what it began with.
    fn held(&self, wanted: State, reader: Cell) -> Option<State> {
        let (col, before) = (wanted.cell.col, self.row_before(reader.row));
        let has_passed = if self.goes_left() { col > reader.col } else { col < reader.col };
        let cell = if self.way.saves_diagonal && wanted.cell.row == before && col + 1 == reader.col {
            // It is from the column that the loop has just left, and at first from a base case that begins the row.
            let has_begun = reader.col + 1 < self.shape().size.cols;
            if !has_begun && !self.is_preset(Cell { row: reader.row, col: 0 }) {
                return None;
            }
            Cell { row: before, col: if has_begun { reader.col + 1 } else { 0 } }
        } else if has_passed || self.is_preset(Cell { row: reader.row, col }) {
            Cell { row: reader.row, col }
        } else {
            Cell { row: before, col }
        };
        Some(cell.layer(wanted.layer)).filter(|&state| self.has(state))
    }
}

impl Recurrence for InOneRow {
    fn terms(&self, entry: State, visit: &mut dyn FnMut(Term)) {
        if !self.is_turned {
            return self.full.terms(entry, visit);
        }
        self.full.terms(entry, &mut |term| {
            let first = term.first.and_then(|wanted| self.held(wanted, entry.cell));
            // The row begins as zeros, or for a min, as infinities.
            if first.is_some() || term.first.is_none() || self.combine() != Combine::Min {
                visit(Term { first, ..term });
            }
        });
    }

    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        let shape = self.shape();
        for turn in 0..shape.size.rows {
            let row = if self.way.goes_up { shape.size.rows - 1 - turn } else { turn };
            let cells =
                (0..shape.size.cols).map(|col| Cell { row, col }).filter(|cell| self.has(cell.layer(0)));
            let (mut order, mut looped): (Vec<Cell>, Vec<Cell>) =
                cells.partition(|&cell| self.is_preset(cell));
            if self.goes_left() {
                looped.reverse();
            }
            order.append(&mut looped);
            order.into_iter().flat_map(|cell| shape.states_of(cell)).for_each(&mut *visit);
        }
    }

    fn shape(&self) -> Shape {
        self.full.shape()
    }

    fn combine(&self) -> Combine {
        self.full.combine()
    }

    fn rule(&self, entry: State) -> Rule {
        self.full.rule(entry)
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        self.full.each_answer_entry(visit);
    }

    fn answer_rule(&self) -> AnswerRule {
        self.full.answer_rule()
    }

    /// The last step says what has come of the wrong way.
    fn always_totals(&self) -> bool {
        self.is_turned || self.full.always_totals()
    }

    fn axes(&self) -> [Axis; 2] {
        self.full.axes()
    }

    fn swept(&self, entry: State) -> Vec<Cell> {
        self.full.swept(entry)
    }

    fn obstacles(&self) -> Option<Arc<[u8]>> {
        self.full.obstacles()
    }

    fn expressions(&self) -> Option<&dyn Expressions> {
        self.full.expressions()
    }
}
