//! Boards that show a mistake, and its replay beside the right one.

use super::maker;
use super::mistakes::{Change, mistakes_of};
use super::program::{Output, Program};
use super::shrinker::shrink;
use crate::board::Board;
use crate::methods::Method;
use crate::problems::{Filling, Problem};
use crate::solution::Solution;
use crate::trace::Step;

/// How many of the maker's failing boards are shrunk, since one may stop short of the smallest.
const TRIES: usize = 4;

fn is_exposed(program: &Program, board: &Board) -> bool {
    program.output(board) != Program::default().output(board)
}

fn smallest(problem: Problem, fails: &dyn Fn(&Board) -> bool) -> Option<Board> {
    let mut failing = maker::boards(problem, 1).filter(|board| fails(board)).peekable();
    // A board large enough to overflow is dear to shrink, and ends much the same each time.
    let tries = if failing.peek()?.rows() > 8 { 1 } else { TRIES };
    failing
        .take(tries)
        .map(|board| shrink(board, &mut |other| fails(other)))
        .min_by_key(|board| board.size().area())
}

pub(crate) fn smallest_board(problem: Problem, program: &Program) -> Option<Board> {
    smallest(problem, &|board| is_exposed(program, board))
}

/// A few boards that together expose every mistake, and make each one crash that can.
pub(crate) fn test_inputs(problem: Problem) -> Vec<Board> {
    let programs: Vec<Program> = mistakes_of(problem)
        .iter()
        .flat_map(|mistake| mistake.forms)
        .map(|&form| Program(vec![form]))
        .collect();
    let mut inputs: Vec<Board> = Vec::new();
    for program in &programs {
        let crashes = |board: &Board| program.reading(board).is_none();
        let can_crash = maker::boards(problem, 1).take(40).any(|board| crashes(&board));
        let shows = |board: &Board| if can_crash { crashes(board) } else { is_exposed(program, board) };
        if !inputs.iter().any(shows) {
            inputs.extend(smallest(problem, &shows));
        }
    }
    // A later board may do an earlier one's work as well.
    let verdicts = |board: &Board| -> Vec<(bool, bool)> {
        programs
            .iter()
            .map(|program| (is_exposed(program, board), program.output(board) == Output::Crashes))
            .collect()
    };
    let shown: Vec<_> = inputs.iter().map(verdicts).collect();
    let covers =
        |wide: &[(bool, bool)], narrow: &[(bool, bool)]| wide.iter().zip(narrow).all(|(a, b)| a >= b);
    let needed =
        (0..inputs.len()).filter(|&at| !shown[at + 1..].iter().any(|later| covers(later, &shown[at])));
    let mut inputs: Vec<Board> = needed.map(|at| inputs[at].clone()).collect();
    inputs.sort_by_key(|board| board.size().area());
    inputs
}

/// A wrong solve, and the right one to hold it against.
pub(crate) struct Showing {
    pub wrong: Solution,
    pub right: Solution,
    /// Whether the two are compared step for step, since entries are written many times. Otherwise each
    /// wrong entry is held against the finished table.
    pub is_stepwise: bool,
    /// The first step at which they differ.
    pub parting: Option<u32>,
}

impl Showing {
    /// `None` if the program crashes.
    pub fn new(program: &Program, board: &Board) -> Option<Showing> {
        let trace = program.record(board)?;
        let method = if trace.is_walk() { Method::Search } else { Method::Table };
        let answer = Solution::new(board.clone()).answer();
        // An overflow is seen against the true count, not its remainder.
        let is_about_size = program.0.iter().any(|change| matches!(change, Change::Numbers(_)));
        let truth = board.clone().with_modulus(board.uses_modulus() && !is_about_size).ok()?;
        let right_trace =
            if trace.is_walk() { method.record(board) } else { Program::default().record(&truth)? };
        let mut showing = Showing {
            is_stepwise: trace.is_walk() || board.problem().spec().filling == Filling::Push,
            wrong: Solution::of_trace(board.clone(), method, trace, answer.clone()),
            right: Solution::of_trace(truth, method, right_trace, answer),
            parting: None,
        };
        showing.parting = (1..=showing.wrong.step_count()).find(|&number| showing.differs_at(number));
        Some(showing)
    }

    fn differs_at(&self, number: u32) -> bool {
        let result = |step: &Step| {
            step.write.as_ref().map(|write| &write.new).or(step.total.as_ref()).map(|it| it.digits.clone())
        };
        self.wrong.step(number).is_some_and(|step| {
            result(&step) != self.right_result(&step).or(result(&step).map(|_| "0".into()))
        })
    }

    /// What the right solve has in place of this step's result.
    pub fn right_result(&self, step: &Step) -> Option<String> {
        let figure = match (&step.write, self.right.step(step.number)) {
            (_, Some(same)) if self.is_stepwise && same.focus == step.focus && same.write.is_some() => {
                same.write.map(|write| write.new)
            }
            (Some(write), _) => self.right.value(write.state, u32::MAX),
            (None, Some(same)) if self.is_stepwise && same.kind == step.kind && same.focus == step.focus => {
                same.total
            }
            (None, _) => step.total.as_ref().map(|_| self.right.trace.answer()),
        };
        figure.map(|figure| figure.digits)
    }
}
