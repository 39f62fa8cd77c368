use super::{Change, Mistake, Numbers};
use crate::debug::visited;
use crate::grid::Heading;
use crate::rules::move_ahead;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake { id: "overflow-32", forms: &[Change::Numbers(Numbers::Int32)] },
    Mistake { id: "float-rounding", forms: &[Change::Numbers(Numbers::Float)] },
    Mistake { id: "visited-flag", forms: &[Change::Method(visited::record)] },
    Mistake {
        id: "goal-pushes",
        forms: &[Change::MovesOutOf(|board, from, visit| {
            let stay = || [Heading::Right, Heading::Down].map(|heading| visit(move_ahead(from, heading, 0)));
            (board.at(from.cell) == 0).then(stay).is_some()
        })],
    },
    Mistake { id: "any-zero-is-goal", forms: &[Change::Goals(|board, cell| board.at(cell) == 0)] },
];
