use crate::Problem::Downhill;
use crate::contract::{assert_agrees_with, mistaken, solutions};
use crate::kinds::numbers::items;
use crate::model::Input;
use crate::shape::Cell;

/// Walks every route on from here.
fn routes(map: &Input, here: Cell) -> i64 {
    let height = |cell| items(map)[map.size.index(cell)];
    let is_next = |cell: &Cell| {
        cell.row.abs_diff(here.row) + cell.col.abs_diff(here.col) == 1 && height(*cell) < height(here)
    };
    if here == map.size.last() {
        1
    } else {
        map.size.cells().filter(is_next).map(|next| routes(map, next)).sum()
    }
}

#[test]
fn the_answer_counts_the_routes_that_a_walker_finds() {
    assert_agrees_with(Downhill, |map| routes(map, Cell::ORIGIN));
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Downhill, "2 2\n9 7\n8 1"), ["9 → 7 → 1", "9 → 8 → 1"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Downhill, "1520", "3 3\n9 8 7\n4 5 6\n3 2 1", "right-down-only"), "3");
    assert_eq!(mistaken(Downhill, "1520", "3 3\n9 8 7\n8 7 6\n7 6 5", "visited-flag"), "2");
}
