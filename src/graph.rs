//! Any problem's [`Rules`] behind one pointer. The table method is compiled for each problem, for speed;
//! everything else goes through this, so that the download holds it once.

use crate::grid::{Cell, Shape, State};
use crate::rules::{Move, Rules};

pub(crate) trait Graph {
    fn shape(&self) -> Shape;
    fn start(&self) -> State;
    fn is_goal(&self, state: State) -> bool;
    fn blocker(&self, state: State) -> Option<Cell>;
    fn sweeps(&self, state: State) -> Vec<Cell>;
    fn gain(&self, cell: Cell) -> u32;
    fn each_move_into(&self, to: State, visit: &mut dyn FnMut(Move));
    /// Only those that stay on the board.
    fn each_move_out_of(&self, from: State, visit: &mut dyn FnMut(Move));
}

impl dyn Graph + '_ {
    pub fn is_open(&self, state: State) -> bool {
        self.blocker(state).is_none()
    }

    pub fn moves_into(&self, to: State) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move_into(to, &mut |way| moves.push(way));
        moves
    }
}

pub(crate) fn graph<'a>(rules: impl Rules + 'a) -> Box<dyn Graph + 'a> {
    Box::new(Erased(rules))
}

struct Erased<R>(R);

impl<R: Rules> Graph for Erased<R> {
    fn shape(&self) -> Shape {
        self.0.shape()
    }

    fn start(&self) -> State {
        self.0.start()
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_goal(state)
    }

    fn blocker(&self, state: State) -> Option<Cell> {
        self.0.blocker(state)
    }

    fn sweeps(&self, state: State) -> Vec<Cell> {
        self.0.sweeps(state).collect()
    }

    fn gain(&self, cell: Cell) -> u32 {
        self.0.gain(cell)
    }

    fn each_move_into(&self, to: State, visit: &mut dyn FnMut(Move)) {
        self.0.moves_into(to, visit);
    }

    fn each_move_out_of(&self, from: State, visit: &mut dyn FnMut(Move)) {
        let size = self.0.board().size();
        self.0.moves_out_of(from, |way| {
            if size.contains(way.to.cell) {
                visit(way);
            }
        });
    }
}
