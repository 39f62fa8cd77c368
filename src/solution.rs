//! A board with its recorded solve.

use std::cell::OnceCell;

use crate::arithmetic::exact_figure;
use crate::board::Board;
use crate::counts::{from_start, to_goal};
use crate::figure::Figure;
use crate::grid::{Cell, State};
use crate::judge::Excess;
use crate::methods::Method;
use crate::trace::{Step, Trace};

pub struct Solution {
    pub(crate) board: Board,
    pub(crate) method: Method,
    pub(crate) trace: Trace,
    answer: Figure,
    greatest_weight: OnceCell<u32>,
    obstacle_count: OnceCell<usize>,
    /// For each state, whether the last edit changed its final value. Empty if there was no edit.
    pub(crate) changed: Vec<bool>,
}

impl Solution {
    /// Fills a table.
    pub fn new(board: Board) -> Solution {
        Solution::with_method(board, Method::Table)
    }

    /// A search records at most 200,000 steps and a memo 4,000,000. The answer is whole either way.
    pub fn with_method(board: Board, method: Method) -> Solution {
        Solution::solved(board, method, None)
    }

    /// The same board by another method. The old trace is freed first.
    pub(crate) fn again_by(self, method: Method) -> Solution {
        drop(self.trace);
        Solution::solved(self.board, method, Some(self.answer))
    }

    fn solved(board: Board, method: Method, known: Option<Figure>) -> Solution {
        let trace = method.record(&board);
        let answer = match trace.is_cut_short() {
            true => known.unwrap_or_else(|| Method::Table.record(&board).answer()),
            false => trace.answer(),
        };
        Solution::of_trace(board, method, trace, answer)
    }

    pub(crate) fn of_trace(board: Board, method: Method, trace: Trace, answer: Figure) -> Solution {
        Solution {
            board,
            method,
            trace,
            answer,
            greatest_weight: OnceCell::new(),
            obstacle_count: OnceCell::new(),
            changed: Vec::new(),
        }
    }

    pub fn answer(&self) -> Figure {
        self.answer.clone()
    }

    pub fn step_count(&self) -> u32 {
        self.trace.len()
    }

    /// Steps are numbered from 1.
    pub fn step(&self, number: u32) -> Option<Step> {
        self.trace.step(number)
    }

    /// A table entry once `done` steps are done; `None` if it is unwritten then, or not in the table.
    pub fn value(&self, state: State, done: u32) -> Option<Figure> {
        let shape = self.trace.shape();
        if !shape.size.contains(state.cell) || state.layer >= shape.layers {
            return None;
        }
        self.trace.value(shape.index(state), done)
    }

    /// Solves an edited board and notes what changed. The old trace is freed first, so that the two
    /// never take memory at once.
    pub(crate) fn after_edit(self, board: Board) -> Solution {
        let comparable = board.problem() == self.board.problem() && board.size() == self.board.size();
        let (before, method) = (comparable.then(|| self.trace.fingerprints()), self.method);
        drop(self);
        let mut solution = Solution::with_method(board, method);
        solution.changed = before.map(|before| solution.trace.differs_from(&before)).unwrap_or_default();
        solution
    }

    pub(crate) fn greatest_weight(&self) -> u32 {
        *self.greatest_weight.get_or_init(|| self.trace.greatest_weight())
    }

    pub(crate) fn obstacle_count(&self) -> usize {
        *self.obstacle_count.get_or_init(|| self.board.obstacle_count())
    }

    /// The true count behind the answer, where they differ and the board is within the limit for exact counts.
    pub(crate) fn exact_answer(&self) -> Option<Figure> {
        self.answer.reduced.then(|| self.count(self.board.size().last().layer(0), false))?
    }

    /// The same for a cell's final value.
    pub(crate) fn exact_count(&self, cell: Cell) -> Option<Figure> {
        let state = cell.layer(0);
        self.value(state, u32::MAX)?.reduced.then(|| self.count(state, self.method == Method::Memo))?
    }

    fn count(&self, wanted: State, onward: bool) -> Option<Figure> {
        let graph = self.board.allows_exact_counts().then(|| self.board.graph())?;
        let mut found = None;
        let sweep = if onward { to_goal } else { from_start };
        sweep(&*graph, &mut |state, count| {
            if state == wanted {
                found = Some(exact_figure(&count));
            }
        });
        found
    }

    pub(crate) fn excess(&self) -> Option<Excess> {
        self.board.problem().spec().judge.check(&self.board, &self.answer.digits)
    }
}
