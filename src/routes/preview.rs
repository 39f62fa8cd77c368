//! What the answer would become if an obstacle were mapped or removed.

use num_bigint::BigUint;

use super::Routes;
use crate::arithmetic::big::product;
use crate::arithmetic::{Exact, MODULUS, Value, exact_value};
use crate::methods::Method;
use crate::model::Edit;
use crate::recurrence::apply;
use crate::shape::Cell;

impl Routes {
    /// `None` where the problem has no obstacles.
    ///
    /// The edited board's own rules say which states open or close, a wall's sweep included. Only the
    /// stretch of the table from the first of those to the last is counted again; every whole route
    /// then either ends within it or leaves by one move, past which nothing has changed.
    pub fn answer_if_toggled(&self, cell: Cell) -> Option<Value> {
        let value = self.board.spec.has_obstacles().then(|| 1 - u32::from(self.board.at(cell)))?;
        let edited = self.board.edited(Edit::Paint { from: cell, to: cell, value }).ok()?;
        let (after, onward, shape) =
            (edited.recurrence(Method::Table), edited.recurrence(Method::Memo), self.shape);
        let mut changed = (0..shape.states())
            .filter(|&at| self.recurrence.is_open(shape.state(at)) != after.is_open(shape.state(at)));
        let Some(first) = changed.next() else { return Some(self.as_answer(&self.whole)) };
        let last = changed.next_back().unwrap_or(first);
        if last < shape.index(onward.answer()[0]) {
            return Some(self.as_answer(&self.whole));
        }

        let mut stretch: Vec<Exact> = Vec::new();
        let mut whole = BigUint::ZERO;
        for index in 0..=last {
            let state = shape.state(index);
            if index >= first {
                let read = |source| self.patched(first, &stretch, shape.index(source));
                let count = apply(&*after, state, after.rule(state), &read);
                stretch.push(count);
            }
            let Exact(count) = self.patched(first, &stretch, index);
            if state.cell == shape.size.last() {
                whole += count;
                continue;
            }
            for next in onward.sources(state) {
                if shape.index(next) > last {
                    whole += &product(count, &self.backward[shape.index(next)].0);
                }
            }
        }
        Some(self.as_answer(&whole))
    }

    fn patched<'a>(&'a self, first: usize, stretch: &'a [Exact], index: usize) -> &'a Exact {
        index.checked_sub(first).map_or(&self.forward[index], |at| &stretch[at])
    }

    fn as_answer(&self, count: &BigUint) -> Value {
        if self.board.uses_modulus() && *count >= MODULUS.into() {
            Value { reduced: true, ..exact_value(&(count % MODULUS)) }
        } else {
            exact_value(count)
        }
    }
}
