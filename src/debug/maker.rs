//! Makes boards that a judge could send.

use super::judges::Judge;
use crate::board::Board;
use crate::grid::{Cell, Size};
use crate::problems::Problem;

/// Dense where a mistake in the rules shows, then spaced to pass each machine type in turn.
const SIDES: [u32; 19] = [2, 3, 4, 5, 6, 7, 8, 10, 13, 16, 18, 20, 22, 26, 30, 32, 34, 40, 60];
pub(super) const LAST_SMALL_SIDE: u32 = 8;

pub(super) fn sides(judge: &Judge) -> impl Iterator<Item = u32> + use<> {
    let limits = judge.sides();
    let largest = *limits.end();
    SIDES.into_iter().filter(move |side| limits.contains(side) && *side < largest).chain([largest])
}

/// From small to the usual judge's largest; at each side, the edge cases and then random boards.
pub(crate) fn boards(problem: Problem, seed: u64) -> impl Iterator<Item = Board> {
    let (judge, mut rng) = (Judge::usual(problem), fastrand::Rng::with_seed(seed));
    let of_side = move |side| {
        let count = if side <= LAST_SMALL_SIDE { 24 } else { 4 };
        let mut boards = edge_cases(judge, side);
        boards.extend((0..count).filter_map(|_| random(judge, random_size(judge, side, &mut rng), &mut rng)));
        boards
    };
    sides(judge).flat_map(of_side).filter(|board| judge.sends(board))
}

pub(super) fn filled(judge: &Judge, size: Size, value: impl FnMut(Cell) -> u8) -> Option<Board> {
    let mut cells: Vec<u8> = size.cells().map(value).collect();
    if judge.problem.spec().blank != 0 && !judge.sends_anything {
        cells[size.index(size.last())] = 0;
    }
    Board::checked(judge.problem, size, cells, true).ok()
}

pub(super) fn with_cell(judge: &Judge, board: &Board, cell: Cell, value: u8) -> Option<Board> {
    filled(judge, board.size(), |other| if other == cell { value } else { board.at(other) })
}

/// Blank but for these cells, which hold what differs most from blank: an obstacle, a dead end, the most candy.
pub(super) fn blank_but(judge: &Judge, size: Size, cells: &[Cell]) -> Option<Board> {
    let spec = judge.problem.spec();
    let odd = if spec.blank == 0 { spec.largest_value } else { 0 };
    filled(judge, size, |cell| if cells.contains(&cell) { odd } else { spec.blank })
}

/// Blank, a single row or column, full, and with one odd cell by a border or the goal.
pub(super) fn edge_cases(judge: &Judge, side: u32) -> Vec<Board> {
    let (square, last) = (Size { rows: side, cols: side }, side - 1);
    let shapes = [square, Size { rows: 1, cols: side }, Size { rows: side, cols: 1 }];
    let mut boards: Vec<Board> = shapes.into_iter().filter_map(|size| blank_but(judge, size, &[])).collect();
    boards.extend(filled(judge, square, |_| judge.problem.spec().largest_value));
    if side <= LAST_SMALL_SIDE {
        let places = [(0, last / 2), (last / 2, 0), (0, last), (last, last - 1), (last, last)];
        boards.extend(
            places.into_iter().filter_map(|(row, col)| blank_but(judge, square, &[Cell { row, col }])),
        );
    }
    boards
}

pub(super) fn random_size(judge: &Judge, side: u32, rng: &mut fastrand::Rng) -> Size {
    let other = if judge.problem.spec().is_square() { side } else { rng.u32(side.div_ceil(2)..=side) };
    if rng.bool() { Size { rows: side, cols: other } } else { Size { rows: other, cols: side } }
}

pub(super) fn random(judge: &Judge, size: Size, rng: &mut fastrand::Rng) -> Option<Board> {
    let spec = judge.problem.spec();
    let obstacles = rng.u32(1..=size.side().min(7));
    let most = rng.u8(spec.largest_value.min(2)..=spec.largest_value);
    filled(judge, size, |_| match spec.has_obstacles() {
        true => u8::from(rng.u32(..size.area() as u32) < obstacles),
        false if rng.u8(..16) == 0 => 0,
        false => rng.u8(1..=most),
    })
}

/// The largest blank board, of a size whose costs can be counted: as many routes as the judge can ask for.
pub(crate) fn dearest_board(problem: Problem) -> Option<Board> {
    let judge = Judge::usual(problem);
    let blank = |side| blank_but(judge, Size { rows: side, cols: side }, &[]);
    SIDES.into_iter().chain([100]).rev().filter_map(blank).find(|board| judge.sends(board))
}
