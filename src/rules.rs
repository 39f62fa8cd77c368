//! What a problem allows, apart from how it is solved and how values combine.

use crate::board::Board;
use crate::grid::{Cell, Heading, Shape, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move {
    pub from: State,
    pub to: State,
    pub heading: Heading,
}

/// Every move leads to a later state, row by row. A move is open unless its destination has a
/// [`blocker`](Rules::blocker).
pub(crate) trait Rules {
    const LAYERS: u32 = 1;
    /// How many moves may lead into one state; sizes the step list.
    const MOST_MOVES_IN: usize;

    fn board(&self) -> &Board;

    fn moves_into(&self, to: State, visit: impl FnMut(Move));

    /// Includes moves that leave the board.
    fn moves_out_of(&self, from: State, visit: impl FnMut(Move));

    fn start(&self) -> State {
        Cell::ORIGIN.layer(0)
    }

    fn goals(&self) -> impl Iterator<Item = State> {
        let corner = self.board().size().last();
        (0..Self::LAYERS).map(move |layer| corner.layer(layer))
    }

    fn is_goal(&self, state: State) -> bool {
        state.cell == self.board().size().last()
    }

    /// Whether a reached state hands its value on, where the table is filled that way.
    fn takes_a_turn(&self, state: State) -> bool {
        !self.is_goal(state)
    }

    fn is_obstacle(&self, _cell: Cell) -> bool {
        false
    }

    /// Cells besides its own that must be free for `state` to be entered.
    fn sweeps(&self, _state: State) -> impl Iterator<Item = Cell> {
        std::iter::empty()
    }

    /// What a route picks up on entering `cell`.
    fn gain(&self, _cell: Cell) -> u32 {
        0
    }

    #[inline(always)]
    fn blocker(&self, state: State) -> Option<Cell> {
        if self.is_obstacle(state.cell) {
            return Some(state.cell);
        }
        self.sweeps(state).find(|&cell| self.is_obstacle(cell))
    }

    fn shape(&self) -> Shape {
        Shape { size: self.board().size(), layers: Self::LAYERS }
    }
}

/// The one-cell move into `to`, for problems with a single layer.
#[inline(always)]
pub(crate) fn step_into(to: State, heading: Heading, visit: &mut impl FnMut(Move)) {
    if let Some(cell) = to.cell.behind(heading, 1) {
        visit(Move { from: cell.layer(0), to, heading });
    }
}

/// A straight move out of `from`, for problems with a single layer.
pub(crate) fn move_ahead(from: State, heading: Heading, distance: u32) -> Move {
    Move { from, to: from.cell.ahead(heading, distance).layer(0), heading }
}
