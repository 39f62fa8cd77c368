//! The known mistakes, a file for each problem, commonest first.

mod candy;
mod jump;
mod pipe;
mod puddles;

use crate::board::Board;
use crate::graph::Graph;
use crate::grid::{Cell, State};
use crate::problems::Problem;
use crate::rules::Move;
use crate::trace::Trace;

pub(crate) struct Mistake {
    pub id: &'static str,
    /// The ways it is written, which may give different results. The first is the one shown.
    pub forms: &'static [Change],
}

/// Gives the moves of some states in place of the right ones, and says whether this was one.
pub(super) type Moves = fn(&Board, State, &mut dyn FnMut(Move)) -> bool;

#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// The cells that the program believes it was given; `None` if it crashes reading them.
    Reading(fn(&Board) -> Option<Vec<u8>>),
    MovesInto(Moves),
    MovesOutOf(Moves),
    /// Which cells besides the corner end a route.
    Goals(fn(&Board, Cell) -> bool),
    /// Which states skip the check of the cells that they sweep.
    Unswept(fn(State) -> bool),
    /// Counts are held in this type, and any modulus is taken only at the end.
    Numbers(Numbers),
    NoModulus,
    Method(fn(&dyn Graph) -> Trace),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbers {
    Int32,
    Int64,
    Float,
}

pub(crate) fn mistakes_of(problem: Problem) -> &'static [Mistake] {
    match problem {
        Problem::Puddles => puddles::MISTAKES,
        Problem::Jump => jump::MISTAKES,
        Problem::Pipe => pipe::MISTAKES,
        Problem::Candy => candy::MISTAKES,
    }
}

/// Along the first row or column, the move from the last free cell, whatever lies between.
fn past_obstacles(board: &Board, to: State, visit: &mut dyn FnMut(Move)) {
    let heading = Cell::ORIGIN.heading_to(to.cell);
    let free =
        (1..).map_while(|distance| to.cell.behind(heading, distance)).find(|&cell| board.at(cell) == 0);
    if let Some(cell) = free {
        visit(Move { from: cell.layer(to.layer), to, heading });
    }
}
