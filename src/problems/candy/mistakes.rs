use crate::model::{Change, Mistake};
use crate::routes::mistakes::{step_greedily, with_zero};
use crate::shape::Cell;
use crate::shape::Heading::{Diagonal, Down, Right};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "greedy",
        // Programs differ in which of two equally rich cells they take, and some never move diagonally.
        &[
            Change::Rules(|board, altered| step_greedily(board, altered, &[Right, Down, Diagonal])),
            Change::Rules(|board, altered| step_greedily(board, altered, &[Down, Right, Diagonal])),
            Change::Rules(|board, altered| step_greedily(board, altered, &[Diagonal, Right, Down])),
            Change::Rules(|board, altered| step_greedily(board, altered, &[Diagonal, Down, Right])),
            Change::Rules(|board, altered| step_greedily(board, altered, &[Right, Down])),
            Change::Rules(|board, altered| step_greedily(board, altered, &[Down, Right])),
        ],
    ),
    Mistake::new("start-not-counted", &[Change::Reading(|board| with_zero(board, Cell::ORIGIN))]),
];
