//! A problem's rules with mistakes laid over them. The right rules know nothing of this.

use super::mistakes::Change;
use crate::board::Board;
use crate::graph::Graph;
use crate::grid::{Cell, State};
use crate::rules::{Move, Rules};

pub(super) struct Varied<'a, const LAYERS: u32> {
    board: &'a Board,
    right: Box<dyn Graph + 'a>,
    changes: &'a [Change],
}

impl<'a, const LAYERS: u32> Varied<'a, LAYERS> {
    pub fn new(board: &'a Board, changes: &'a [Change]) -> Self {
        Varied { board, right: board.graph(), changes }
    }

    fn is_unswept(&self, state: State) -> bool {
        self.changes.iter().any(|change| matches!(change, Change::Unswept(skips) if skips(state)))
    }

    /// Says whether a mistake gave the moves.
    fn wrong_moves_out_of(&self, from: State, visit: &mut dyn FnMut(Move)) -> bool {
        self.changes
            .iter()
            .any(|change| matches!(change, Change::MovesOutOf(moves) if moves(self.board, from, visit)))
    }
}

impl<const LAYERS: u32> Rules for Varied<'_, LAYERS> {
    const LAYERS: u32 = LAYERS;
    const MOST_MOVES_IN: usize = 3;

    fn board(&self) -> &Board {
        self.board
    }

    fn start(&self) -> State {
        self.right.start()
    }

    fn moves_into(&self, to: State, mut visit: impl FnMut(Move)) {
        let mut changes = self.changes.iter();
        if !changes
            .any(|change| matches!(change, Change::MovesInto(moves) if moves(self.board, to, &mut visit)))
        {
            self.right.each_move_into(to, &mut visit);
        }
    }

    fn moves_out_of(&self, from: State, mut visit: impl FnMut(Move)) {
        if !self.wrong_moves_out_of(from, &mut visit) {
            self.right.each_move_out_of(from, &mut visit);
        }
    }

    fn is_goal(&self, state: State) -> bool {
        self.right.is_goal(state)
            || self
                .changes
                .iter()
                .any(|change| matches!(change, Change::Goals(ends) if ends(self.board, state.cell)))
    }

    fn goals(&self) -> impl Iterator<Item = State> {
        let shape = self.shape();
        shape.size.cells().flat_map(move |cell| shape.states_of(cell)).filter(|&state| self.is_goal(state))
    }

    fn takes_a_turn(&self, state: State) -> bool {
        !self.is_goal(state) || self.wrong_moves_out_of(state, &mut |_| ())
    }

    fn gain(&self, cell: Cell) -> u32 {
        self.right.gain(cell)
    }

    fn blocker(&self, state: State) -> Option<Cell> {
        self.right.blocker(state).filter(|&cell| cell == state.cell || !self.is_unswept(state))
    }
}
