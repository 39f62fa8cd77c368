//! Find the cheapest route that moves right or down, paying for every cell on it.

mod mistakes;

use crate::arithmetic::{Combine, Word};
use crate::kinds::grid::{GridKind, text};
use crate::methods::by_rows::by_rows;
use crate::model::{Call, Given, Input, Judge, Parameter, Solutions, Spec};
use crate::reader::format::{Entries, GridFormat, Layout, MAX_EXACT_SIDE};
use crate::recurrence::OneRow;
use crate::routes::moves::{FromStart, Moves, from_start, step_into, steps_ahead, to_goal};
use crate::shape::{Cell, Heading, State};

struct MinPath(Input);

impl Moves for MinPath {
    const ONE_ROW: Option<OneRow> = Some(OneRow::RIGHTWARD);

    #[inline(always)]
    fn board(&self) -> &Input {
        &self.0
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        Combine::Min
    }

    #[inline(always)]
    fn sources(&self, to: State, visit: &mut dyn FnMut(State)) {
        step_into(to, Heading::Down, visit);
        step_into(to, Heading::Right, visit);
    }

    fn targets(&self, from: State, visit: &mut dyn FnMut(State, Heading)) {
        steps_ahead(from, &[Heading::Right, Heading::Down], 1, visit);
    }

    #[inline(always)]
    fn gain(&self, cell: Cell) -> i64 {
        self.0.at(cell).into()
    }
}

const LEETCODE: Judge = Judge {
    call: Some(Call {
        name: "minPathSum",
        is_method: true,
        parameters: &[("grid", Parameter::IntMatrix)],
        arguments: text::nested_list,
    }),
    ..Judge::new("leetcode-64", 1..=200, |board| format!("grid = {}\n", text::nested_list(board)))
};

static KIND: GridKind = GridKind {
    format: GridFormat {
        layout: Layout::Rectangle,
        entries: Entries::Words,
        min_side: 1,
        max_value: 200,
        has_obstacles: false,
    },
    blank: 0,
    keeps_goal_clear: false,
    random_value: |rng| rng.u8(1..10),
};

pub(super) static SPEC: Spec = Spec {
    id: "minpath",
    link_version: 2,
    kind: &KIND,
    judges: &[LEETCODE],
    examples: &[
        ("opening", "[[2,1,3,9,4],[3,8,7,9,2],[1,2,6,1,5],[7,1,2,1,3]]"),
        ("sample", "[[1,3,1],[1,5,1],[4,2,1]]"),
        ("sample", "[[1,2,3],[4,5,6]]"),
        ("ties", "[[1,1,1,1],[1,1,1,1],[1,1,1,1]]"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("grid", Given::Rows), ("n", Given::Length(0)), ("m", Given::Width(0))],
    recurrence: |board| from_start(MinPath(board.clone())),
    fast_fill: Some(|board, keep| by_rows::<Word>(FromStart(MinPath(board.clone())), keep)),
    max_counted_size: MAX_EXACT_SIDE,
    solutions: Solutions::Routes { onward: |board| to_goal(MinPath(board.clone())) },
};
