//! The fewest multiplications that give the product of a chain of matrices. Entry (i, j) is the answer for
//! matrices i to j, counted from 0.

mod kind;
mod mistakes;
mod read;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::arithmetic::{Combine, Word};
use crate::methods::bottom_up::fill;
use crate::methods::in_order::in_order;
use crate::model::{Choice, Given, Input, Judge, LimitBreach, Solutions, Spec};
use crate::recurrence::{Recurrence, Rule, Term, order};
use crate::shape::{Axis, Cell, Outline, Shape, State};

/// Finding the costliest order is a second solve, which for a longer chain is not worth the wait.
const MAX_CHECKED_COUNT: u32 = 60;

struct Chain {
    /// Matrix i has `sides[i]` rows and `sides[i + 1]` columns.
    sides: Vec<i64>,
}

impl Chain {
    fn new(input: &Input) -> Chain {
        Chain { sides: input.lists[0].iter().map(|&side| side.into()).collect() }
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        self.sides.len() as u32 - 1
    }
}

impl Recurrence for Chain {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::triangle(self.count(), Outline::Spans)
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Min
    }

    #[inline(always)]
    fn rule(&self, State { cell, .. }: State) -> Rule {
        if cell.row == cell.col { Rule::base(0) } else { Rule::PLAIN }
    }

    /// One for each place of the last multiplication.
    #[inline(always)]
    fn terms(&self, State { cell: Cell { row, col }, .. }: State, visit: &mut dyn FnMut(Term)) {
        let outer = self.sides[row as usize] * self.sides[col as usize + 1];
        let mut split = row;
        while split < col {
            visit(Term {
                first: Some(Cell { row, col: split }.layer(0)),
                second: Some(Cell { row: split + 1, col }.layer(0)),
                constant: outer * self.sides[split as usize + 1],
            });
            split += 1;
        }
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        visit(State::at(0, self.count() - 1));
    }

    #[inline(always)]
    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        order::by_length(self.count(), visit);
    }

    fn axes(&self) -> [Axis; 2] {
        let (sides, count) = (self.sides.clone(), self.count());
        let axis = Axis::FROM_ZERO.labelled(move |at| {
            format!("{} {}×{}", name(at, count), sides[at as usize], sides[at as usize + 1])
        });
        [axis.clone(), axis]
    }

    fn work(&self) -> usize {
        (self.count() as usize).pow(3).div_ceil(6)
    }
}

/// A letter, while there are enough of them.
fn name(matrix: u32, count: u32) -> String {
    if count <= 26 { char::from(b'A' + matrix as u8).to_string() } else { format!("M{matrix}") }
}

/// The brackets, as in `(A·B)·C`. Every span but the whole opens one at its first matrix and closes it at its last.
fn describe(input: &Input, choices: &[Choice]) -> String {
    let spans = || choices[1..].iter().map(|choice| choice.entry.cell).filter(|span| span.row < span.col);
    let (whole, mut parts) = (choices[0].entry.cell, Vec::new());
    for matrix in whole.row..=whole.col {
        let (opened, closed) =
            (spans().filter(|span| span.row == matrix), spans().filter(|span| span.col == matrix));
        parts.push("(".repeat(opened.count()) + &name(matrix, input.rows()) + &")".repeat(closed.count()));
    }
    parts.join("·")
}

/// The judge promises that even the costliest order fits 32 bits. Negated sides make it the cheapest.
fn limits(input: &Input) -> Option<LimitBreach> {
    let sides = Chain::new(input).sides;
    let costliest =
        || fill(Rc::new(Chain { sides: sides.iter().map(|side| -side).collect() })).answer().digits;
    LimitBreach::unless(sides.iter().all(|&side| side <= 500), "sides").or_else(|| {
        LimitBreach::unless(
            input.rows() > MAX_CHECKED_COUNT || costliest().parse::<i32>().is_ok(),
            "costliestOrder",
        )
    })
}

fn write(input: &Input) -> String {
    let lines: String =
        input.lists[0].windows(2).map(|sides| format!("{} {}\n", sides[0], sides[1])).collect();
    format!("{}\n{lines}", input.rows())
}

pub(super) static SPEC: Spec = Spec {
    id: "chain",
    link_version: 2,
    kind: &kind::Matrices,
    judges: &[Judge { limits, max_answer: Some(i32::MAX as u64), ..Judge::new("boj-11049", 1..=500, write) }],
    examples: &[
        ("opening", "5\n3 2\n2 5\n5 2\n2 4\n4 3"),
        ("sample", "3\n5 3\n3 2\n2 6"),
        ("gap", "3\n50 1\n1 50\n50 1"),
        ("middle", "4\n6 5\n5 1\n1 5\n5 6"),
        ("ties", "4\n2 2\n2 2\n2 2\n2 2"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("sides", Given::Items)],
    recurrence: |input| Rc::new(Chain::new(input)),
    fast_fill: Some(|input, _| in_order::<Word>(Chain::new(input))),
    max_counted_size: 150,
    solutions: Solutions::described_by(describe),
};
