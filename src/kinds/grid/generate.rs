//! Makes boards to try a program on.

use fastrand::Rng;

use super::GridKind;
use crate::arithmetic::big::{parse_natural, to_float};
use crate::kinds::{HEAVY_WORK, MAX_SMALL_SIZE};
use crate::methods::Method;
use crate::model::{Input, Statement};
use crate::shape::{Cell, Size};

/// The rows of a board that has long routes and large sums, and is still quick to shrink.
const NARROW: u32 = 30;
/// About what brute force does for the largest answer of a judge that accepts it.
const MAX_SEARCHED: f64 = 3_000_000.0;

impl GridKind {
    pub(super) fn filled(
        &self,
        statement: Statement,
        size: Size,
        value: &mut dyn FnMut(Cell) -> u8,
    ) -> Option<Input> {
        let mut cells: Vec<u8> = size.cells().map(value).collect();
        let board = Input::of_cells(statement.spec, size, &cells, statement.context()).ok()?;
        // Where a blank is not 0, most judges still want a 0 on the goal.
        if self.blank == 0 || (statement.judge.limits)(&board).is_none() {
            return Some(board);
        }
        cells[size.index(size.last())] = 0;
        board.with_cells(size, &cells).ok()
    }

    pub(super) fn with_cell(&self, board: &Input, cell: Cell, value: u8) -> Option<Input> {
        self.filled(board.statement(), board.size, &mut |other| {
            if other == cell { value } else { board.at(other) }
        })
    }

    /// Blank but for these cells, which hold what differs most from blank: an obstacle, a dead end, the largest number.
    pub(super) fn blank_but(&self, statement: Statement, size: Size, cells: &[Cell]) -> Option<Input> {
        let odd = if self.blank == 0 { self.format.max_value } else { 0 };
        self.filled(statement, size, &mut |cell| if cells.contains(&cell) { odd } else { self.blank })
    }

    pub(super) fn full(&self, statement: Statement, size: Size) -> Option<Input> {
        self.filled(statement, size, &mut |_| self.format.max_value)
    }

    /// Blank, a single row or column, full, and with one odd cell by a border or the goal.
    pub(super) fn edge_boards(&self, statement: Statement, side: u32) -> Vec<Input> {
        let (square, last) = (Size { rows: side, cols: side }, side - 1);
        let mut boards = Vec::new();
        for size in [square, Size { rows: 1, cols: side }, Size { rows: side, cols: 1 }] {
            boards.extend(self.blank_but(statement, size, &[]));
        }
        boards.extend(self.full(statement, square));
        if (2..=MAX_SMALL_SIZE).contains(&side) {
            for (row, col) in [(0, last / 2), (last / 2, 0), (0, last), (last, last - 1), (last, last)] {
                boards.extend(self.blank_but(statement, square, &[Cell { row, col }]));
            }
        }
        if square.area() > HEAVY_WORK {
            boards.extend(self.full(statement, Size { rows: NARROW, cols: side }));
        }
        boards
    }

    pub(super) fn random_size(&self, side: u32, rng: &mut Rng) -> Size {
        let other = if self.format.is_square() { side } else { rng.u32(side.div_ceil(2)..=side) };
        if rng.bool() { Size { rows: side, cols: other } } else { Size { rows: other, cols: side } }
    }

    pub(super) fn random_board(&self, statement: Statement, size: Size, rng: &mut Rng) -> Option<Input> {
        let obstacles = rng.u32(1..=size.side().min(7));
        if super::is_always_blank(statement) {
            return self.blank_but(statement, size, &[]);
        }
        let most = rng.u8(self.format.max_value.min(2)..=self.format.max_value);
        // Where a cell is only on or off, the offs must come both thickly and thinly.
        let one_in =
            if self.format.max_value == 1 && !self.format.has_obstacles { rng.u8(2..=12) } else { 16 };
        self.filled(statement, size, &mut |_| match self.format.has_obstacles {
            true => u8::from(rng.u32(..size.area() as u32) < obstacles),
            false if rng.u8(..one_in) == 0 => 0,
            false => rng.u8(1..=most),
        })
    }

    pub(super) fn largest_boards(&self, statement: Statement, rng: &mut Rng) -> Vec<Input> {
        let side = statement.max_size();
        let size = Size { rows: side, cols: side };
        if !statement.spec.has_routes() {
            return self.random_board(statement, size, rng).into_iter().collect();
        }
        if statement.judge.accepts_brute_force {
            let limits = [HEAVY_WORK as f64, HEAVY_WORK as f64, MAX_SEARCHED];
            return limits
                .into_iter()
                .filter_map(|max_calls| self.thinned(statement, size, max_calls, rng))
                .collect();
        }
        let mut drawn = (0..50).filter_map(|_| self.random_board(statement, size, rng));
        let mut boards = Vec::new();
        boards.extend(drawn.find(|board| routes_up_to_255(board) > 0 && statement.allows(board)));
        // Countless routes that lead nowhere: a memo that takes 0 for "not stored" tries them all.
        let beside_goal = [Cell { row: side - 1, col: side - 2 }, Cell { row: side - 2, col: side - 1 }];
        boards.extend(
            self.blank_but(statement, size, &beside_goal).filter(|board| routes_up_to_255(board) == 0),
        );
        boards
    }

    /// Gains obstacles, keeping a route, until it is easy enough for brute force.
    fn thinned(&self, statement: Statement, size: Size, max_calls: f64, rng: &mut Rng) -> Option<Input> {
        let mut board = self.blank_but(statement, size, &[])?;
        for _ in 0..size.area() {
            let calls = to_float(&parse_natural(&board.costs()?.search.visits.digits)?);
            if calls <= max_calls && statement.allows(&board) {
                return Some(board);
            }
            let next = self.with_cell(&board, size.cell(rng.u32(..size.area() as u32) as usize), 1)?;
            if routes_up_to_255(&next) > 0 {
                board = next;
            }
        }
        None
    }
}

/// How many ways brute force has to a base case, up to 255: cheap enough to vet random boards of any size.
pub(super) fn routes_up_to_255(board: &Input) -> u8 {
    let recurrence = board.recurrence(Method::Search);
    let shape = recurrence.shape();
    let (mut routes, mut whole) = (vec![0_u8; shape.states()], 0_u8);
    for start in recurrence.answer() {
        routes[shape.index(start)] = 1;
    }
    let mut sources = Vec::new();
    for index in 0..routes.len() {
        let (here, state) = (routes[index], shape.state(index));
        let Some(rule) = (here > 0).then(|| recurrence.rule(state)).filter(|rule| rule.blocker.is_none())
        else {
            continue;
        };
        if rule.base.is_some() {
            whole = whole.saturating_add(here);
            continue;
        }
        sources.clear();
        recurrence.add_sources(state, &mut sources);
        for &next in &sources {
            let there = &mut routes[shape.index(next)];
            *there = there.saturating_add(here);
        }
    }
    whole
}
