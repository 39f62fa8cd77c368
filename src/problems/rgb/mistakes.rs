use super::Rows;
use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Fill, Recurrence, Term};
use crate::shape::Cell;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("greedy", &[Change::Rules(start_from_the_best)]),
    Mistake::new("greedy-each-start", &[Change::Rules(start_from_each_column)]),
    Mistake::new("row-best", &[Change::Rules(allow_the_same_column)]),
];

/// The first of a row's best cells that is not below `above`.
fn best_in_row(rows: &Rows, row: u32, above: Option<Cell>) -> Cell {
    let allowed = (0..rows.size.cols).filter(|&col| above.is_none_or(|above| above.col != col));
    let better = |best: Cell, next: Cell| {
        if rows.combine().prefers(rows.own(next).into(), rows.own(best).into()) { next } else { best }
    };
    allowed.map(|col| Cell { row, col }).reduce(better).unwrap_or(Cell { row, col: 0 })
}

fn start_from_the_best(input: &Input, altered: &mut Altered) {
    let (rows, mut above, mut path) = (Rows::new(input), None, Vec::new());
    for row in 0..input.rows() {
        let cell = best_in_row(&rows, row, above);
        above = Some(cell);
        path.push(cell.layer(0));
    }
    altered.keep_to_path(&path);
}

fn start_from_each_column(input: &Input, altered: &mut Altered) {
    let rows = Rows::new(input);
    // A cell that no start leads to has no total at all.
    altered.fill = Fill::PullReached;
    altered.filter_terms(Box::new(move |entry, term| {
        best_in_row(&rows, entry.cell.row, term.first.map(|above| above.cell)) == entry.cell
    }));
}

fn allow_the_same_column(input: &Input, altered: &mut Altered) {
    let cols = input.cols();
    altered.replace_terms(move |entry, visit| {
        (0..cols).for_each(|col| visit(Term::at(entry.cell.row - 1, col)));
        true
    });
}
