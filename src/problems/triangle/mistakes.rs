use super::{COSTS, Triangle};
use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Recurrence, Term};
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
fn best(triangle: &Triangle, row: u32, cols: &mut dyn Iterator<Item = u32>) -> Cell {
    let better = |best: Cell, next: Cell| {
        if triangle.combine().prefers(triangle.own(next).into(), triangle.own(best).into()) {
            next
        } else {
            best
        }
    };
    cols.map(|col| Cell { row, col }).reduce(better).unwrap_or(Cell { row, col: 0 })
}

/// Of two equal children, the first of the `shifts` is taken.
fn step_to_the_better_child(input: &Input, altered: &mut Altered, shifts: [u32; 2]) {
    let (triangle, mut here) = (Triangle::new(input), Cell::ORIGIN);
    let mut path = vec![here.layer(0)];
    for row in 1..triangle.rows {
        here = best(&triangle, row, &mut shifts.map(|shift| here.col + shift).into_iter());
        path.push(here.layer(0));
    }
    altered.keep_to_path(&path);
}

fn follow_the_best_of_the_row_above(input: &Input, altered: &mut Altered) {
    let triangle = Triangle::new(input);
    let bests: Vec<Cell> = (0..triangle.rows).map(|row| best(&triangle, row, &mut (0..=row))).collect();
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
