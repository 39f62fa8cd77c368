//! Count the ways to push a two-cell pipe to the corner. A state is the head's cell and the pipe's
//! direction, which is the heading of the push that brought it there.

mod mistakes;

use crate::arithmetic::Combine;
use crate::kinds::grid::{GridKind, text};
use crate::model::{Given, Input, Judge, LimitBreach, Solutions, Spec};
use crate::reader::format::{Entries, GridFormat, Layout, MAX_EXACT_SIDE};
use crate::recurrence::{Fill, OneRow};
use crate::routes::moves::{Moves, from_start, to_goal};
use crate::shape::{Cell, Heading, State};

const START: State = State { cell: Cell { row: 0, col: 1 }, layer: Heading::Right as u32 };

struct Pipe(Input);

fn direction(state: State) -> Heading {
    Heading::ALL[state.layer as usize]
}

/// The headings at most 45° from this one.
fn near(heading: Heading) -> &'static [Heading] {
    match heading {
        Heading::Right => &[Heading::Right, Heading::Diagonal],
        Heading::Down => &[Heading::Down, Heading::Diagonal],
        Heading::Diagonal => &Heading::ALL,
    }
}

/// The cells beside the head that the push into `state` brushes.
#[inline(always)]
fn brushed(state: State) -> [Option<Cell>; 2] {
    match direction(state) {
        Heading::Diagonal => [state.cell.behind(Heading::Down, 1), state.cell.behind(Heading::Right, 1)],
        // No earlier push has checked the first tail.
        Heading::Right if state.cell.row == 0 && state.cell.col == 1 => [Some(Cell::ORIGIN), None],
        _ => [None, None],
    }
}

impl Moves for Pipe {
    const ONE_ROW: Option<OneRow> = Some(OneRow::WITH_DIAGONAL);
    const LAYERS: u32 = 3;
    const FILL: Fill = Fill::PullReached;

    fn board(&self) -> &Input {
        &self.0
    }

    fn combine(&self) -> Combine {
        Combine::Sum
    }

    fn start(&self) -> State {
        START
    }

    #[inline(always)]
    fn sources(&self, to: State, visit: &mut dyn FnMut(State)) {
        let Some(cell) = to.cell.behind(direction(to), 1) else { return };
        for &before in near(direction(to)) {
            visit(cell.layer(before as u32));
        }
    }

    fn targets(&self, from: State, visit: &mut dyn FnMut(State, Heading)) {
        for &heading in near(direction(from)) {
            visit(from.cell.ahead(heading, 1).layer(heading as u32), heading);
        }
    }

    fn blocker(&self, state: State) -> Option<Cell> {
        let [first, second] = brushed(state);
        match (first, second) {
            _ if self.0.at(state.cell) == 1 => Some(state.cell),
            (Some(cell), _) if self.0.at(cell) == 1 => first,
            (_, Some(cell)) if self.0.at(cell) == 1 => second,
            _ => None,
        }
    }

    fn swept(&self, state: State) -> Vec<Cell> {
        brushed(state).into_iter().flatten().collect()
    }
}

fn limits(board: &Input) -> Option<LimitBreach> {
    LimitBreach::unless(board.cells()[..2] == [0, 0], "wallOnPipe")
}

static KIND: GridKind = GridKind {
    format: GridFormat {
        layout: Layout::Square,
        entries: Entries::ExactCounts,
        min_side: 2,
        max_value: 1,
        has_obstacles: true,
    },
    blank: 0,
    keeps_goal_clear: true,
    random_value: |rng| u8::from(rng.u8(..100) < 8),
};

pub(super) static SPEC: Spec = Spec {
    id: "pipe",
    link_version: 1,
    kind: &KIND,
    judges: &[
        Judge { limits, ..Judge::new("boj-17069", 3..=32, text::square) },
        Judge {
            limits,
            max_answer: Some(1_000_000),
            accepts_brute_force: true,
            ..Judge::new("boj-17070", 3..=16, text::square)
        },
    ],
    examples: &[
        ("opening", "7\n0000000\n0000001\n0000000\n0000000\n0010000\n0000000\n0000000"),
        ("sample", "3\n000\n000\n000"),
        ("sample", "4\n0000\n0000\n0000\n0000"),
        ("sample", "5\n00100\n00000\n00000\n00000\n00000"),
        ("sample", "6\n000000\n010000\n000000\n000000\n000000\n000000"),
        ("diagonalWall", "4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 1 0"),
        ("noRoute", "4\n0 0 0 0\n0 0 0 0\n0 0 0 1\n0 0 0 0"),
    ],
    mistakes: mistakes::MISTAKES,
    names: &[("wall", Given::Rows), ("n", Given::Length(0))],
    recurrence: |board| from_start(Pipe(board.clone())),
    fast_fill: None,
    max_counted_size: MAX_EXACT_SIDE,
    solutions: Solutions::Routes { onward: |board| to_goal(Pipe(board.clone())) },
};
