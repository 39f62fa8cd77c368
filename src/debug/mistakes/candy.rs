use std::cmp::Reverse;

use super::{Change, Mistake};
use crate::board::Board;
use crate::grid::Heading::{self, Diagonal, Down, Right};
use crate::grid::State;
use crate::rules::{Move, step_into};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "greedy",
        // Programs differ in which of two equally rich cells they take, and some never move diagonally.
        forms: &[
            Change::MovesInto(|board, to, visit| richest(&[Right, Down, Diagonal], board, to, visit)),
            Change::MovesInto(|board, to, visit| richest(&[Down, Right, Diagonal], board, to, visit)),
            Change::MovesInto(|board, to, visit| richest(&[Diagonal, Right, Down], board, to, visit)),
            Change::MovesInto(|board, to, visit| richest(&[Diagonal, Down, Right], board, to, visit)),
            Change::MovesInto(|board, to, visit| richest(&[Right, Down], board, to, visit)),
            Change::MovesInto(|board, to, visit| richest(&[Down, Right], board, to, visit)),
        ],
    },
    Mistake {
        id: "start-not-counted",
        forms: &[Change::Reading(|board| Some([&[0], &board.cells()[1..]].concat()))],
    },
];

/// Keeps a move only if it leads to the richest cell on offer, the first in `order` winning a tie.
fn richest(order: &[Heading], board: &Board, to: State, visit: &mut dyn FnMut(Move)) -> bool {
    for &heading in order {
        step_into(to, heading, &mut |way| {
            let on_offer = order
                .iter()
                .map(|&other| way.from.cell.ahead(other, 1))
                .filter(|&cell| board.size().contains(cell));
            if on_offer.min_by_key(|&cell| Reverse(board.at(cell))) == Some(to.cell) {
                visit(way);
            }
        });
    }
    true
}
