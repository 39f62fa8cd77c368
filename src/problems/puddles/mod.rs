//! Count the routes that move right or down and never enter a puddle.

mod judge;
mod mistakes;

use crate::arithmetic::{Combine, MODULUS, Modular};
use crate::kinds::grid::GridKind;
use crate::methods::Solver;
use crate::methods::bottom_up::fill;
use crate::methods::by_rows::by_rows;
use crate::model::{Given, Input, Solutions, Spec};
use crate::reader::format::{Entries, GridFormat, Layout, MAX_EXACT_SIDE};
use crate::recurrence::OneRow;
use crate::routes::moves::{FromStart, Moves, from_start, step_into, steps_ahead, to_goal};
use crate::shape::{Cell, Heading, State};
use crate::table::Keep;

struct Puddles(Input);

impl Moves for Puddles {
    const ONE_ROW: Option<OneRow> = Some(OneRow::RIGHTWARD);

    #[inline(always)]
    fn board(&self) -> &Input {
        &self.0
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        if self.0.modulus { Combine::SumModulo(MODULUS) } else { Combine::Sum }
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
    fn blocker(&self, state: State) -> Option<Cell> {
        if self.0.at(state.cell) == 1 { Some(state.cell) } else { None }
    }
}

fn fast_fill(board: &Input, keep: Keep) -> Box<dyn Solver> {
    let moves = Puddles(board.clone());
    if board.modulus { by_rows::<Modular>(FromStart(moves), keep) } else { Box::new(fill(from_start(moves))) }
}

static KIND: GridKind = GridKind {
    format: GridFormat {
        layout: Layout::Coordinates,
        entries: Entries::CountsWithModulus,
        min_side: 1,
        max_value: 1,
        has_obstacles: true,
    },
    blank: 0,
    keeps_goal_clear: true,
    random_value: |rng| u8::from(rng.u8(..100) < 13),
};

pub(super) static SPEC: Spec = Spec {
    id: "puddles",
    link_version: 1,
    kind: &KIND,
    judges: &[judge::PROGRAMMERS, judge::LEETCODE_62, judge::LEETCODE_63, judge::ATCODER, judge::CSES],
    examples: &[
        ("opening", "7, 5, [[5, 1], [2, 2], [3, 4]]"),
        ("sample", "4, 3, [[2, 2]]"),
        ("firstRow", "6, 3, [[3, 1]]"),
        ("noRoute", "5, 4, [[4, 1], [3, 2], [3, 3], [2, 4]]"),
        ("pascal", "6, 6, []"),
        ("modulus", "18, 18, []"),
        (
            "large",
            "100, 100, [[14, 9], [13, 10], [12, 11], [40, 1], [1, 70], [52, 50], [51, 51], [50, 52], [80, 74]]",
        ),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("puddle", Given::Rows), ("n", Given::Length(0)), ("m", Given::Width(0))],
    recurrence: |board| from_start(Puddles(board.clone())),
    fast_fill: Some(fast_fill),
    max_counted_size: MAX_EXACT_SIDE,
    solutions: Solutions::Routes { onward: |board| to_goal(Puddles(board.clone())) },
};
