//! A recurrence turned round, so that its first cell is the last.

use super::{AnswerRule, Recurrence, Rule, Shared, Term};
use crate::arithmetic::Combine;
use crate::shape::{Cell, Shape, State};

pub(crate) struct Mirrored(pub Shared);

impl Mirrored {
    fn opposite(&self, State { cell, layer }: State) -> State {
        let last = self.0.shape().size.last();
        Cell { row: last.row - cell.row, col: last.col - cell.col }.layer(layer)
    }
}

impl Recurrence for Mirrored {
    fn shape(&self) -> Shape {
        self.0.shape()
    }

    fn combine(&self) -> Combine {
        self.0.combine()
    }

    fn rule(&self, entry: State) -> Rule {
        self.0.rule(self.opposite(entry))
    }

    fn terms(&self, entry: State, visit: &mut dyn FnMut(Term)) {
        self.0.terms(self.opposite(entry), &mut |term| {
            let [first, second] = [term.first, term.second].map(|read| read.map(|read| self.opposite(read)));
            visit(Term { first, second, ..term });
        });
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        self.0.each_answer_entry(&mut |entry| visit(self.opposite(entry)));
    }

    fn answer_rule(&self) -> AnswerRule {
        self.0.answer_rule()
    }

    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        self.0.each_entry(&mut |entry| visit(self.opposite(entry)));
    }
}
