//! The triangle from its foot. Entry (r, c) is the best way down from number c of row r.

use std::rc::Rc;

use crate::arithmetic::Combine;
use crate::model::Input;
use crate::recurrence::{Recurrence, Rule, Shared, Term};
use crate::shape::{Cell, Shape, State};

/// Around the usual recurrence, which knows the numbers.
struct Upward(Shared);

pub(super) fn upward(input: &Input) -> Shared {
    Rc::new(Upward((input.spec.recurrence)(input)))
}

impl Recurrence for Upward {
    fn shape(&self) -> Shape {
        self.0.shape()
    }

    fn combine(&self) -> Combine {
        self.0.combine()
    }

    fn rule(&self, entry: State) -> Rule {
        let is_foot = entry.cell.row + 1 == self.shape().size.rows;
        Rule { base: is_foot.then_some(0), ..self.0.rule(entry) }
    }

    fn terms(&self, State { cell: Cell { row, col }, .. }: State, visit: &mut dyn FnMut(Term)) {
        visit(Term::at(row + 1, col));
        visit(Term::at(row + 1, col + 1));
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        visit(State::at(0, 0));
    }

    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        self.0.entries().into_iter().rev().for_each(visit);
    }
}
