//! The routes behind a table's numbers. None is ever listed: each is found from the counts alone.

mod numbering;
mod preview;
mod shares;
#[cfg(test)]
mod tests;

pub(crate) use numbering::Pick;
pub(crate) use shares::Through;

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use crate::arithmetic::exact_figure;
use crate::board::Board;
use crate::counts::{from_start, to_goal};
use crate::figure::Figure;
use crate::graph::Graph;
use crate::grid::{Cell, Heading, Shape, State};
use crate::rules::Move;

/// As many as can be told apart when drawn together.
const FEW: u32 = 12;

/// Its lists go by [`Shape::index`].
pub(crate) struct Routes {
    board: Board,
    shape: Shape,
    forward: Vec<BigUint>,
    backward: Vec<BigUint>,
    whole: BigUint,
    /// Where a cell keeps its best route: that route's total, and how many tie for it.
    best: Option<Vec<(u32, BigUint)>>,
}

/// The routes that a cell's number stands for: all that reach it, or the best of them.
#[derive(Serialize, Tsify)]
pub struct Reaching {
    pub count: Figure,
    /// The count, if they are few enough to draw at once.
    pub few: Option<u32>,
    pub arrivals: Vec<Arrival>,
}

/// Those of them whose last move is the same.
#[derive(Serialize, Tsify)]
pub struct Arrival {
    pub from: Cell,
    pub heading: Heading,
    pub count: Figure,
}

impl Routes {
    /// `None` past the limit for exact counts.
    pub fn new(board: Board) -> Option<Routes> {
        let graph = board.allows_exact_counts().then(|| board.graph())?;
        let shape = graph.shape();
        let (mut forward, mut backward) =
            (Vec::with_capacity(shape.states()), Vec::with_capacity(shape.states()));
        from_start(&*graph, &mut |_, count| forward.push(count));
        to_goal(&*graph, &mut |_, count| backward.push(count));
        backward.reverse();
        let whole = backward[shape.index(graph.start())].clone();
        let best = board.problem().spec().chooses().then(|| best_routes(&*graph));
        drop(graph);
        Some(Routes { board, shape, forward, backward, whole, best })
    }

    fn counted(&self, state: State) -> &BigUint {
        let index = self.shape.index(state);
        self.best.as_ref().map_or(&self.forward[index], |best| &best[index].1)
    }

    fn count(&self, cell: Cell) -> BigUint {
        self.shape.states_of(cell).map(|state| self.counted(state)).sum()
    }

    /// The last moves of the routes that `state` counts.
    fn last_moves(&self, graph: &dyn Graph, state: State) -> Vec<Move> {
        let total = |state| self.best.as_ref().map(|best| best[self.shape.index(state)].0);
        let is_counted = |state| *self.counted(state) != BigUint::ZERO;
        let mut moves = if is_counted(state) { graph.moves_into(state) } else { Vec::new() };
        moves.retain(|way| {
            is_counted(way.from)
                && total(way.from).map(|before| before + graph.gain(state.cell)) == total(state)
        });
        moves
    }

    pub fn reaching(&self, cell: Cell) -> Reaching {
        let graph = self.board.graph();
        let moves: Vec<Move> =
            self.shape.states_of(cell).flat_map(|state| self.last_moves(&*graph, state)).collect();
        let arrival = |ways: &[Move]| Arrival {
            from: ways[0].from.cell,
            heading: ways[0].heading,
            count: exact_figure(&ways.iter().map(|way| self.counted(way.from)).sum()),
        };
        let count = self.count(cell);
        Reaching {
            few: u32::try_from(&count).ok().filter(|&count| count <= FEW),
            count: exact_figure(&count),
            arrivals: moves.chunk_by(|one, other| one.from.cell == other.from.cell).map(arrival).collect(),
        }
    }

    /// For each cell, a bit for each [`Heading`] by which one of `cell`'s routes enters it.
    pub fn moves_on_the_way(&self, cell: Cell) -> Vec<u8> {
        let (graph, size) = (self.board.graph(), self.shape.size);
        let mut headings = vec![0; size.area()];
        let mut is_on_the_way = vec![false; self.shape.states()];
        self.shape.states_of(cell).for_each(|state| is_on_the_way[self.shape.index(state)] = true);
        for index in (0..is_on_the_way.len()).rev() {
            if is_on_the_way[index] {
                for way in self.last_moves(&*graph, self.shape.state(index)) {
                    is_on_the_way[self.shape.index(way.from)] = true;
                    headings[size.index(way.to.cell)] |= 1 << way.heading as u8;
                }
            }
        }
        headings
    }
}

fn best_routes(graph: &dyn Graph) -> Vec<(u32, BigUint)> {
    let shape = graph.shape();
    let mut best: Vec<(u32, BigUint)> = Vec::with_capacity(shape.states());
    for state in (0..shape.states()).map(|index| shape.state(index)) {
        let (mut total, mut ties) = (0, BigUint::from(u32::from(state == graph.start())));
        graph.each_move_into(state, &mut |way| {
            let (before, count) = &best[shape.index(way.from)];
            if *count != BigUint::ZERO && *before > total {
                (total, ties) = (*before, count.clone());
            } else if *before == total {
                ties += count;
            }
        });
        best.push((total + graph.gain(state.cell), if graph.is_open(state) { ties } else { BigUint::ZERO }));
    }
    best
}
