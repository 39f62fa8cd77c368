//! Count the routes from the top left to the bottom right that move to a strictly lower neighbour, in any of the four
//! directions. Entry (r, c) counts those that reach that cell, so the highest cells come first.

mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Exact};
use crate::kinds::numbers::judges::reading;
use crate::kinds::numbers::{Arrangement, NumbersKind, items, joined, parameter};
use crate::methods::in_order::in_order;
use crate::model::{Bounds, Choice, Given, Input, Judge, Lines, Solutions, Spec};
use crate::recurrence::{Mirrored, Recurrence, Rule, Shared, Term};
use crate::shape::{Axis, Cell, Shape, Size, State};

/// The judge's. A longer way down would make counts of many thousand digits.
const MAX_HEIGHT: i32 = 10_000;

struct Downhill {
    heights: Vec<i32>,
    size: Size,
}

impl Downhill {
    fn new(input: &Input) -> Downhill {
        let cols = parameter(input) as u32;
        Downhill {
            heights: items(input).to_vec(),
            size: Size { rows: items(input).len() as u32 / cols, cols },
        }
    }

    #[inline(always)]
    fn height(&self, cell: Cell) -> i32 {
        self.heights[self.size.index(cell)]
    }

    /// A counting sort, which leaves cells of one height in the order of their rows.
    fn highest_first(&self) -> Vec<Cell> {
        let top = self.heights.iter().copied().max().unwrap_or(0);
        let depth = |height: i32| (top - height) as usize;
        let mut starts = vec![0; depth(self.heights.iter().copied().min().unwrap_or(0)) + 2];
        for &height in &self.heights {
            starts[depth(height) + 1] += 1;
        }
        for at in 1..starts.len() {
            starts[at] += starts[at - 1];
        }
        let mut cells = vec![Cell::ORIGIN; self.heights.len()];
        for (cell, &height) in self.size.cells().zip(&self.heights) {
            cells[starts[depth(height)]] = cell;
            starts[depth(height)] += 1;
        }
        cells
    }
}

impl Recurrence for Downhill {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::rectangle(self.size)
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Sum
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell == Cell::ORIGIN { Rule::base(1) } else { Rule::PLAIN }
    }

    /// Above, left, right and below. Past an edge, a row or column wraps round to one that the map lacks.
    #[inline(always)]
    fn terms(&self, State { cell, .. }: State, visit: &mut dyn FnMut(Term)) {
        for (rows, cols) in [(-1, 0), (0, -1), (0, 1), (1, 0)] {
            let from =
                Cell { row: cell.row.wrapping_add_signed(rows), col: cell.col.wrapping_add_signed(cols) };
            if self.size.contains(from) && self.height(from) > self.height(cell) {
                visit(Term::of(from.layer(0)));
            }
        }
    }

    #[inline(always)]
    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        for cell in self.highest_first() {
            visit(cell.layer(0));
        }
    }

    fn axes(&self) -> [Axis; 2] {
        [Axis::FROM_ZERO, Axis::FROM_ZERO]
    }

    fn cell_input(&self, cell: Cell) -> Option<i64> {
        Some(self.height(cell).into())
    }
}

/// The routes from each cell on to the goal are those from the start on the map turned round and upside down.
fn onward(input: &Input) -> Shared {
    let mut map = Downhill::new(input);
    map.heights = map.heights.iter().rev().map(|height| MAX_HEIGHT - height).collect();
    Rc::new(Mirrored(Rc::new(map)))
}

/// The heights along one route.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let height = |choice: &Choice| items(input)[input.size.index(choice.entry.cell)];
    joined(&choices.iter().rev().map(height).collect::<Vec<_>>(), " → ")
}

pub(super) static SPEC: Spec = Spec {
    id: "downhill",
    link_version: 2,
    kind: &NumbersKind {
        arrangement: Arrangement::Matrix,
        parameter: 1..=500,
        ..NumbersKind::list(500, &[0..=MAX_HEIGHT])
    },
    judges: &[Judge {
        max_answer: Some(1_000_000_000),
        ..reading("boj-1520", 1..=500, Lines::LineAnItem, Bounds::of(&[1..=10_000]))
    }],
    examples: &[
        ("opening", "4 5\n30 27 21 19 24\n28 25 22 17 14\n26 23 15 16 11\n29 18 13 8 5"),
        ("sample", "4 5\n50 45 37 32 30\n35 50 40 20 25\n30 30 25 17 28\n27 24 22 15 10"),
        ("winding", "3 3\n9 8 7\n4 5 6\n3 2 1"),
        ("noRoute", "3 3\n9 7 5\n8 6 6\n7 7 8"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("height", Given::Rows), ("n", Given::Length(0)), ("m", Given::Width(0))],
    recurrence: |input| Rc::new(Downhill::new(input)),
    fast_fill: Some(|input, _| in_order::<Exact>(Downhill::new(input))),
    max_counted_size: 500,
    solutions: Solutions::Choices {
        describe,
        backward: Some(onward),
        adds_nothing: Solutions::EVERY_RULE_ADDS,
    },
};
