use crate::model::{Change, Input, Mistake};
use crate::recurrence::Altered;
use crate::shape::Cell;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("right-down-only", &[Change::Rules(come_from_above_or_the_left)]),
    Mistake::new("visited-flag", &[Change::Rules(enter_each_cell_once)]),
];

fn come_from_above_or_the_left(_: &Input, altered: &mut Altered) {
    altered.filter_terms(Box::new(|entry, term| term.reads().all(|source| source < entry)));
}

/// Whichever way a search goes first, each cell but the goal keeps just one of the ways into it.
fn enter_each_cell_once(input: &Input, altered: &mut Altered) {
    let size = input.size;
    let mut entered_from = vec![None; size.area()];
    for entry in altered.right.entries() {
        let is_reached = |cell: Cell| cell == Cell::ORIGIN || entered_from[size.index(cell)].is_some();
        let first_way = altered.right.sources(entry).into_iter().find(|source| is_reached(source.cell));
        entered_from[size.index(entry.cell)] = first_way;
    }
    altered.filter_terms(Box::new(move |entry, term| {
        entry.cell == size.last() || term.first == entered_from[size.index(entry.cell)]
    }));
}
