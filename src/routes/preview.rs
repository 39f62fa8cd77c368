//! What the answer would become if an obstacle were placed or removed.

use num_bigint::BigUint;

use super::Routes;
use crate::arithmetic::{MODULUS, exact_figure};
use crate::board::Edit;
use crate::figure::Figure;
use crate::grid::Cell;

impl Routes {
    /// `None` where the problem has no obstacles.
    ///
    /// The edited board's own rules say which states open or close, a wall's sweep included. Only the
    /// stretch of the table from the first of those to the last is counted again; every whole route
    /// then either ends within it or leaves by one move, past which nothing has changed.
    pub fn answer_if_toggled(&self, cell: Cell) -> Option<Figure> {
        let value =
            self.board.problem().spec().has_obstacles().then(|| 1 - u32::from(self.board.at(cell)))?;
        let edited = self.board.clone().edited(Edit::Paint { from: cell, to: cell, value }).ok()?;
        let (before, after, shape) = (self.board.graph(), edited.graph(), self.shape);
        let mut changed = (0..shape.states())
            .filter(|&at| before.is_open(shape.state(at)) != after.is_open(shape.state(at)));
        let Some(first) = changed.next() else { return Some(self.as_answer(&self.whole)) };
        let last = changed.next_back().unwrap_or(first);

        let mut stretch: Vec<BigUint> = Vec::new();
        let mut whole = BigUint::ZERO;
        for index in 0..=last {
            let state = shape.state(index);
            if index >= first {
                let mut count = BigUint::from(u32::from(state == after.start()));
                after.each_move_into(state, &mut |way| {
                    count += self.patched(first, &stretch, shape.index(way.from))
                });
                stretch.push(if after.is_open(state) { count } else { BigUint::ZERO });
            }
            let count = self.patched(first, &stretch, index);
            if after.is_goal(state) {
                whole += count;
            }
            after.each_move_out_of(state, &mut |way| {
                if shape.index(way.to) > last {
                    whole += count * &self.backward[shape.index(way.to)];
                }
            });
        }
        Some(self.as_answer(if last < shape.index(after.start()) { &self.whole } else { &whole }))
    }

    fn patched<'a>(&'a self, first: usize, stretch: &'a [BigUint], index: usize) -> &'a BigUint {
        index.checked_sub(first).map_or(&self.forward[index], |at| &stretch[at])
    }

    fn as_answer(&self, count: &BigUint) -> Figure {
        if self.board.uses_modulus() && *count >= MODULUS.into() {
            Figure { reduced: true, ..exact_figure(&(count % MODULUS)) }
        } else {
            exact_figure(count)
        }
    }
}
