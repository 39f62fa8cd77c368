//! Collect the most candy, moving right, down or diagonally.

mod mistakes;

use crate::arithmetic::{Combine, Word};
use crate::kinds::grid::{GridKind, text};
use crate::methods::by_rows::by_rows;
use crate::model::{Given, Input, Judge, Solutions, Spec};
use crate::reader::format::{Entries, GridFormat, Layout, MAX_EXACT_SIDE};
use crate::recurrence::OneRow;
use crate::routes::moves::{FromStart, Moves, from_start, step_into, steps_ahead, to_goal};
use crate::shape::{Cell, Heading, State};

struct Candy(Input);

impl Moves for Candy {
    const ONE_ROW: Option<OneRow> = Some(OneRow::WITH_DIAGONAL);

    #[inline(always)]
    fn board(&self) -> &Input {
        &self.0
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Max
    }

    #[inline(always)]
    fn sources(&self, to: State, visit: &mut dyn FnMut(State)) {
        step_into(to, Heading::Down, visit);
        step_into(to, Heading::Right, visit);
        step_into(to, Heading::Diagonal, visit);
    }

    fn targets(&self, from: State, visit: &mut dyn FnMut(State, Heading)) {
        steps_ahead(from, &Heading::ALL, 1, visit);
    }

    #[inline(always)]
    fn gain(&self, cell: Cell) -> i64 {
        self.0.at(cell).into()
    }
}

static KIND: GridKind = GridKind {
    format: GridFormat {
        layout: Layout::Rectangle,
        entries: Entries::Words,
        min_side: 1,
        max_value: 100,
        has_obstacles: false,
    },
    blank: 0,
    keeps_goal_clear: false,
    // Small enough to add in one's head.
    random_value: |rng| rng.u8(..10),
};

pub(super) static SPEC: Spec = Spec {
    id: "candy",
    link_version: 1,
    kind: &KIND,
    judges: &[Judge::new("boj-11048", 1..=1000, text::rectangle)],
    examples: &[
        ("opening", "4 6\n2 5 1 0 3 1\n4 1 0 8 2 0\n9 7 3 1 0 6\n5 0 2 9 4 1"),
        ("sample", "3 4\n1 2 3 4\n0 0 0 5\n9 8 7 6"),
        ("sample", "3 3\n1 0 0\n0 1 0\n0 0 1"),
        ("sample", "4 3\n1 2 3\n6 5 4\n7 8 9\n12 11 10"),
        ("greedy", "3 4\n1 5 5 5\n1 0 0 1\n50 1 1 1"),
        ("ties", "3 4\n1 1 1 1\n1 1 1 1\n1 1 1 1"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("candy", Given::Rows), ("n", Given::Length(0)), ("m", Given::Width(0))],
    recurrence: |board| from_start(Candy(board.clone())),
    fast_fill: Some(|board, keep| by_rows::<Word>(FromStart(Candy(board.clone())), keep)),
    max_counted_size: MAX_EXACT_SIDE,
    solutions: Solutions::Routes { onward: |board| to_goal(Candy(board.clone())) },
};
