use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Term};
use crate::routes::mistakes::{step_greedily, with_zero};
use crate::shape::Cell;
use crate::shape::Heading::{Down, Right};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "greedy",
        &[
            Change::Rules(|board, altered| step_greedily(board, altered, &[Right, Down])),
            Change::Rules(|board, altered| step_greedily(board, altered, &[Down, Right])),
        ],
    ),
    Mistake::new("zero-border", &[Change::Rules(read_zeros_outside)]),
    Mistake::new("start-not-counted", &[Change::Reading(|board| with_zero(board, Cell::ORIGIN))]),
];

fn read_zeros_outside(_: &Input, altered: &mut Altered) {
    altered.replace_terms(|entry, visit| {
        for heading in [Down, Right] {
            visit(entry.cell.behind(heading, 1).map_or(Term::constant(0), |cell| Term::of(cell.layer(0))));
        }
        true
    });
}
