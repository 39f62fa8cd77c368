//! The finished table that an exercise is set on. Every entry is pulled from its sources here, whichever
//! way the problem's own table is filled, since that is what "depends on" means.

use crate::board::Board;
use crate::figure::Figure;
use crate::grid::{Cell, Shape, Size, State};
use crate::rules::Move;
use crate::trace::Step;

pub(super) struct Sheet {
    pub board: Board,
    /// The corner's.
    pub shape: Shape,
    /// `None` where no route arrives.
    values: Vec<Option<u32>>,
}

impl Sheet {
    /// Of a board larger than `side` only that corner is used, which keeps the sums small.
    pub fn new(board: Board, side: u32) -> Sheet {
        let size = Size { rows: board.rows().min(side), cols: board.cols().min(side) };
        let shape = Shape { size, ..board.graph().shape() };
        let mut sheet = Sheet { board, shape, values: Vec::new() };
        for state in sheet.states() {
            let graph = sheet.board.graph();
            let sources = sheet.sources(state).into_iter().filter_map(|way| sheet.reached(way.from));
            let arriving = match (state == graph.start(), sheet.chooses()) {
                (true, chooses) => Some(u32::from(!chooses)),
                (false, true) => sources.max(),
                (false, false) => sources.reduce(|sum, count| sum + count),
            };
            let value = arriving.filter(|_| graph.is_open(state)).map(|value| value + graph.gain(state.cell));
            drop(graph);
            sheet.values.push(value);
        }
        sheet
    }

    pub fn states(&self) -> impl Iterator<Item = State> + use<> {
        let shape = self.shape;
        (0..shape.states()).map(move |index| shape.state(index))
    }

    pub fn chooses(&self) -> bool {
        self.board.problem().spec().chooses()
    }

    pub fn reached(&self, state: State) -> Option<u32> {
        self.values[self.shape.index(state)]
    }

    pub fn value(&self, state: State) -> u32 {
        self.reached(state).unwrap_or(0)
    }

    pub fn sources(&self, state: State) -> Vec<Move> {
        self.board.graph().moves_into(state)
    }

    pub fn blocker(&self, state: State) -> Option<Cell> {
        self.board.graph().blocker(state)
    }

    pub fn is_obstacle(&self, cell: Cell) -> bool {
        self.board.problem().spec().has_obstacles() && self.board.at(cell) == 1
    }

    /// How the entry is worked out, with `label` giving each entry as the learner sees it now.
    pub fn step(&self, focus: State, label: &dyn Fn(State) -> String) -> Step {
        let best = self.sources(focus).iter().map(|way| self.value(way.from)).max();
        // Until the value is known, none is given away as the winner.
        let is_known = label(focus) != super::round::UNKNOWN;
        let won = |from| self.chooses() && (!is_known || Some(self.value(from)) == best);
        Step::pulled(&*self.board.graph(), focus, &|state| Figure::new(label(state), false), &won)
    }
}
