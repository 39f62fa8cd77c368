use super::{Change, Mistake, Numbers, past_obstacles};
use crate::grid::Heading;
use crate::rules::Move;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "diagonal-one-cell",
        forms: &[Change::Unswept(|state| state.layer == Heading::Diagonal as u32)],
    },
    Mistake {
        id: "wall-goal",
        forms: &[Change::Reading(|board| Some([&board.cells()[..board.cells().len() - 1], &[0]].concat()))],
    },
    Mistake {
        id: "right-angle-turns",
        forms: &[Change::MovesInto(|_, to, visit| {
            let heading = Heading::ALL[to.layer as usize];
            // In the first row a pipe can only lie level, so there is no turn to get wrong.
            let source = to.cell.behind(heading, 1).filter(|_| to.cell.row > 0);
            source
                .map(|cell| (0..3).for_each(|layer| visit(Move { from: cell.layer(layer), to, heading })))
                .is_some()
        })],
    },
    Mistake {
        id: "border-ones",
        forms: &[Change::MovesInto(|board, to, visit| {
            (to.cell.row == 0 && to.layer == Heading::Right as u32)
                .then(|| past_obstacles(board, to, visit))
                .is_some()
        })],
    },
    Mistake { id: "overflow-32", forms: &[Change::Numbers(Numbers::Int32)] },
];
