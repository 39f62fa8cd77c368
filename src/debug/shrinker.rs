//! Takes rows and columns out of a failing board and simplifies its cells, for as long as it can be
//! sent and still fails.

use std::ops::Range;
use std::rc::Rc;

use super::judges::Judge;
use super::maker::{LAST_SMALL_SIDE, filled, with_cell};
use crate::board::Board;
use crate::grid::{Cell, Size};

/// Offers smaller boards one at a time, since a learner's program answers later and from outside.
pub(super) struct Shrinker(Box<dyn Iterator<Item = Board>>);

impl Shrinker {
    pub fn new(judge: &'static Judge, board: &Board) -> Shrinker {
        let board = Rc::new(board.clone());
        let smaller = cuts(judge, board.clone()).chain(simplifications(judge, board));
        Shrinker(Box::new(smaller.filter(|other| judge.sends(other))))
    }
}

impl Iterator for Shrinker {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.0.next()
    }
}

pub(super) fn shrink(mut board: Board, fails: &mut dyn FnMut(&Board) -> bool) -> Board {
    let judge = Judge::usual(board.problem());
    while let Some(smaller) = Shrinker::new(judge, &board).find(|other| fails(other)) {
        board = smaller;
    }
    board
}

/// Without a run of rows, of columns, or of both; long runs first.
fn cuts(judge: &'static Judge, board: Rc<Board>) -> impl Iterator<Item = Board> {
    let Size { rows, cols } = board.size();
    let side = board.size().side();
    let lengths =
        std::iter::successors(Some(side / 2), |length| Some(length / 2)).take_while(|&length| length > 0);
    let runs = lengths
        .flat_map(move |length| (0..side / length).rev().map(move |at| at * length..(at + 1) * length));
    let pairs = runs.flat_map(|run| [(run.clone(), run.clone()), (run.clone(), 0..0), (0..0, run)]);
    // On a small square board, the row and the column to lose need not have the same number.
    let crossed = board
        .size()
        .cells()
        .take_while(move |_| side <= LAST_SMALL_SIDE)
        .map(|Cell { row, col }| (row..row + 1, col..col + 1));
    pairs.chain(crossed).filter_map(move |(lost_rows, lost_cols)| {
        let kept =
            |count: u32, lost: Range<u32>| (0..count).filter(|at| !lost.contains(at)).collect::<Vec<_>>();
        let (rows, cols) = (kept(rows, lost_rows), kept(cols, lost_cols));
        let size = Size { rows: rows.len() as u32, cols: cols.len() as u32 };
        let value =
            |cell: Cell| board.at(Cell { row: rows[cell.row as usize], col: cols[cell.col as usize] });
        (size != board.size() && size.area() > 0).then(|| filled(judge, size, value))?
    })
}

/// With one cell blank, or else nearer to blank.
fn simplifications(judge: &'static Judge, board: Rc<Board>) -> impl Iterator<Item = Board> {
    let blank = judge.problem.spec().blank;
    board.size().cells().flat_map(move |cell| {
        let now = board.at(cell);
        let values = [blank, blank.max(now / 2), blank.max(now.saturating_sub(1))];
        let changed =
            values.into_iter().filter(|_| now != blank).filter_map(|it| with_cell(judge, &board, cell, it));
        changed.filter(|other| other.cells() != board.cells()).collect::<Vec<_>>()
    })
}
