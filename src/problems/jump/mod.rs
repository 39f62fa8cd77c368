//! Count the routes that jump exactly each cell's digit, right or down.

mod mistakes;

use crate::arithmetic::Combine;
use crate::kinds::grid::{GridKind, text};
use crate::model::{Given, Input, Judge, LimitBreach, Solutions, Spec};
use crate::reader::format::{Entries, GridFormat, Layout, MAX_EXACT_SIDE};
use crate::recurrence::Fill;
use crate::routes::moves::{Moves, from_start, steps_ahead, to_goal};
use crate::shape::{Heading, State};

const HEADINGS: [Heading; 2] = [Heading::Right, Heading::Down];
const LONGEST_JUMP: u8 = 9;

struct Jump(Input);

impl Moves for Jump {
    const FILL: Fill = Fill::Push;

    fn board(&self) -> &Input {
        &self.0
    }

    fn combine(&self) -> Combine {
        Combine::Sum
    }

    fn sources(&self, to: State, visit: &mut dyn FnMut(State)) {
        for heading in HEADINGS {
            for digit in 1..=LONGEST_JUMP {
                if let Some(cell) = to.cell.behind(heading, digit.into())
                    && self.0.at(cell) == digit
                {
                    visit(cell.layer(0));
                }
            }
        }
    }

    fn targets(&self, from: State, visit: &mut dyn FnMut(State, Heading)) {
        let digit = self.0.at(from.cell);
        if digit > 0 {
            steps_ahead(from, &HEADINGS, digit.into(), visit);
        }
    }
}

static KIND: GridKind = GridKind {
    format: GridFormat {
        layout: Layout::Square,
        entries: Entries::ExactCounts,
        min_side: 1,
        max_value: LONGEST_JUMP,
        has_obstacles: false,
    },
    blank: 1,
    keeps_goal_clear: true,
    // Short jumps, so that routes meet and there are sums to see.
    random_value: |rng| [0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3][rng.u8(..14) as usize],
};

pub(super) static SPEC: Spec = Spec {
    id: "jump",
    link_version: 1,
    kind: &KIND,
    judges: &[
        Judge {
            limits: |board| LimitBreach::unless(board.at(board.size.last()) == 0, "goalNotZero"),
            max_answer: Some(i64::MAX as u64),
            ..Judge::new("boj-1890", 4..=100, text::square)
        },
        Judge::new("boj-3372", 4..=100, text::square),
    ],
    examples: &[
        ("opening", "5\n1 1 2 1 2\n1 2 1 3 1\n2 1 1 1 2\n1 2 0 1 1\n2 1 1 1 0"),
        ("sample", "4\n2 3 3 1\n1 2 1 3\n1 2 3 1\n3 1 1 0"),
        ("deadEnd", "4\n1 1 2 3\n1 0 1 2\n2 1 1 1\n3 2 1 0"),
        ("noRoute", "4\n2 1 2 1\n1 1 1 1\n2 1 2 1\n1 1 1 0"),
        ("pascal", "5\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 0"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("digit", Given::Rows), ("n", Given::Length(0))],
    recurrence: |board| from_start(Jump(board.clone())),
    fast_fill: None,
    max_counted_size: MAX_EXACT_SIDE,
    solutions: Solutions::Routes { onward: |board| to_goal(Jump(board.clone())) },
};
