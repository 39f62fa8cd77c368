//! Makes boards that a judge could send, and shrinks one that fails.

use crate::board::Board;
use crate::grid::{Cell, Size};
use crate::problems::Problem;
use crate::solution::Solution;

/// Dense where a mistake in the rules shows, then spaced to pass each machine type in turn.
const SIDES: [u32; 19] = [2, 3, 4, 5, 6, 7, 8, 10, 13, 16, 18, 20, 22, 26, 30, 32, 34, 40, 60];
const LAST_SMALL_SIDE: u32 = 8;

pub(crate) fn is_sendable(board: &Board) -> bool {
    let judge = &board.problem().spec().judge;
    // Solving is dear, and only needed for a board that passes every other limit.
    judge.check(board, "0").is_none()
        && (!judge.limits_answer || Solution::new(board.clone()).excess().is_none())
}

/// From small to the judge's largest; at each side, the edge cases and then random boards.
pub(crate) fn boards(problem: Problem, seed: u64) -> impl Iterator<Item = Board> {
    let limits = problem.spec().judge.sides.clone();
    let largest = *limits.end();
    let sides =
        SIDES.into_iter().filter(move |side| limits.contains(side) && *side < largest).chain([largest]);
    let mut rng = fastrand::Rng::with_seed(seed);
    let of_side = move |side| {
        let count = if side <= LAST_SMALL_SIDE { 24 } else { 4 };
        let mut boards = edge_cases(problem, side);
        boards.extend((0..count).filter_map(|_| random(problem, side, &mut rng)));
        boards
    };
    sides.flat_map(of_side).filter(is_sendable)
}

fn filled(problem: Problem, size: Size, value: impl FnMut(Cell) -> u8) -> Option<Board> {
    let mut cells: Vec<u8> = size.cells().map(value).collect();
    if problem.spec().blank != 0 {
        cells[size.index(size.last())] = 0;
    }
    Board::checked(problem, size, cells, true).ok()
}

/// Blank, full, a single row or column, and with one odd cell by a border or the goal.
fn edge_cases(problem: Problem, side: u32) -> Vec<Board> {
    let (spec, square) = (problem.spec(), Size { rows: side, cols: side });
    let shapes = [square, Size { rows: 1, cols: side }, Size { rows: side, cols: 1 }];
    let mut boards: Vec<Board> =
        shapes.into_iter().filter_map(|size| filled(problem, size, |_| spec.blank)).collect();
    boards.extend(filled(problem, square, |_| spec.largest_value));
    let (last, odd) = (side - 1, if spec.blank == 0 { spec.largest_value } else { 0 });
    for (row, col) in [(0, last / 2), (last / 2, 0), (0, last), (last, last - 1), (last, last)] {
        let cell = Cell { row, col };
        boards.extend(
            filled(problem, square, |other| if other == cell { odd } else { spec.blank })
                .filter(|_| side <= LAST_SMALL_SIDE),
        );
    }
    boards
}

fn random(problem: Problem, side: u32, rng: &mut fastrand::Rng) -> Option<Board> {
    let spec = problem.spec();
    let other = if spec.is_square() { side } else { rng.u32(side.div_ceil(2)..=side) };
    let size = if rng.bool() { Size { rows: side, cols: other } } else { Size { rows: other, cols: side } };
    let (obstacles, most) =
        (rng.u32(1..=side.min(7)), rng.u8(spec.largest_value.min(2)..=spec.largest_value));
    filled(problem, size, |_| match spec.has_obstacles() {
        true => u8::from(rng.u32(..size.area() as u32) < obstacles),
        false if rng.u8(..16) == 0 => 0,
        false => rng.u8(1..=most),
    })
}

/// Takes out rows and columns and simplifies cells for as long as the board can be sent and still fails.
pub(crate) fn shrink(mut board: Board, fails: &mut dyn FnMut(&Board) -> bool) -> Board {
    loop {
        let smaller =
            cuts(&board).chain(simplifications(&board)).find(|other| is_sendable(other) && fails(other));
        match smaller {
            Some(smaller) => board = smaller,
            None => return board,
        }
    }
}

/// Without a run of rows, of columns, or of both; long runs first.
fn cuts(board: &Board) -> impl Iterator<Item = Board> {
    let Size { rows, cols } = board.size();
    let side = rows.max(cols);
    let lengths =
        std::iter::successors(Some(side / 2), |length| Some(length / 2)).take_while(|&length| length > 0);
    let runs = lengths
        .flat_map(move |length| (0..side / length).rev().map(move |at| at * length..(at + 1) * length));
    let pairs = runs.flat_map(|run| [(run.clone(), run.clone()), (run.clone(), 0..0), (0..0, run)]);
    // On a small square board, the row and the column to lose need not have the same number.
    let crossed = board
        .size()
        .cells()
        .filter(move |_| side <= LAST_SMALL_SIDE)
        .map(|Cell { row, col }| (row..row + 1, col..col + 1));
    pairs.chain(crossed).filter_map(move |(lost_rows, lost_cols)| {
        let kept = |count: u32, lost: std::ops::Range<u32>| {
            (0..count).filter(|at| !lost.contains(at)).collect::<Vec<_>>()
        };
        let (rows, cols) = (kept(rows, lost_rows), kept(cols, lost_cols));
        let size = Size { rows: rows.len() as u32, cols: cols.len() as u32 };
        let value =
            |cell: Cell| board.at(Cell { row: rows[cell.row as usize], col: cols[cell.col as usize] });
        (size != board.size() && size.area() > 0).then(|| filled(board.problem(), size, value))?
    })
}

/// With one cell blank, or else nearer to blank.
fn simplifications(board: &Board) -> impl Iterator<Item = Board> {
    let blank = board.problem().spec().blank;
    let odd = board.size().cells().filter(move |&cell| board.at(cell) != blank);
    let changes = odd.flat_map(move |cell| {
        [blank, blank.max(board.at(cell) / 2), blank.max(board.at(cell).saturating_sub(1))]
            .map(|value| (cell, value))
    });
    let changed = changes.filter_map(|(cell, value)| {
        filled(board.problem(), board.size(), |other| if other == cell { value } else { board.at(other) })
    });
    changed.filter(move |other| other.cells() != board.cells())
}

/// The largest blank board, of a size whose costs can be counted: as many routes as the judge can ask for.
pub(crate) fn dearest_board(problem: Problem) -> Option<Board> {
    let blank = |side| filled(problem, Size { rows: side, cols: side }, |_| problem.spec().blank);
    SIDES.into_iter().chain([100]).rev().filter_map(blank).find(is_sendable)
}
