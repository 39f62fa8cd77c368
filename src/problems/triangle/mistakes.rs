use super::{COSTS, index};
use crate::arithmetic::Combine;
use crate::kinds::numbers::items;
use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Term};
use crate::shape::Cell;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "greedy",
        &[
            Change::Rules(|input, altered| step_to_the_better_child(input, altered, [0, 1])),
            Change::Rules(|input, altered| step_to_the_better_child(input, altered, [1, 0])),
        ],
    ),
    Mistake::new("row-best", &[Change::Rules(follow_the_best_of_the_row_above)]),
    Mistake::new("zero-border", &[Change::Rules(read_zeros_outside)]).only_for(&[COSTS]),
];

/// The first of the best.
fn best(input: &Input, combine: Combine, row: u32, cols: &mut dyn Iterator<Item = u32>) -> Cell {
    let own = |cell| items(input)[index(cell)].into();
    let better = |best: Cell, next: Cell| {
        if combine.prefers(own(next), own(best)) { next } else { best }
    };
    cols.map(|col| Cell { row, col }).reduce(better).unwrap_or(Cell { row, col: 0 })
}

/// Of two equal children, the first of the `shifts` is taken.
fn step_to_the_better_child(input: &Input, altered: &mut Altered, shifts: [u32; 2]) {
    let mut here = Cell::ORIGIN;
    let mut path = vec![here.layer(0)];
    for row in 1..input.extent() {
        here = best(input, altered.combine, row, &mut shifts.map(|shift| here.col + shift).into_iter());
        path.push(here.layer(0));
    }
    altered.keep_to_path(&path);
}

fn follow_the_best_of_the_row_above(input: &Input, altered: &mut Altered) {
    let bests: Vec<Cell> =
        (0..input.extent()).map(|row| best(input, altered.combine, row, &mut (0..=row))).collect();
    altered.replace_terms(move |entry, visit| {
        visit(Term::of(bests[entry.cell.row as usize - 1].layer(0)));
        true
    });
}

fn read_zeros_outside(_: &Input, altered: &mut Altered) {
    let right = altered.right.clone();
    altered.replace_terms(move |entry, visit| {
        right.terms(entry, visit);
        if entry.cell.col == 0 || entry.cell.col == entry.cell.row {
            visit(Term::constant(0));
        }
        true
    });
}
