use crate::Problem::Square;
use crate::contract::{assert_agrees_with, mistaken, solutions};
use crate::shape::{Cell, Size};

#[test]
fn the_answer_is_the_largest_of_all_squares_of_ones() {
    assert_agrees_with(Square, |board| {
        let is_square_at = |corner: Cell, side: u32| {
            let mut cells = Size { rows: side, cols: side }
                .cells()
                .map(|at| Cell { row: corner.row + at.row, col: corner.col + at.col });
            cells.all(|cell| board.size.contains(cell) && board.at(cell) == 1)
        };
        let sides =
            (1..=board.extent()).filter(|&side| board.size.cells().any(|corner| is_square_at(corner, side)));
        i64::from(sides.max().unwrap_or(0)).pow(2)
    });
}

#[test]
fn its_solutions_are_spelt_out() {
    assert_eq!(solutions(Square, "2 3\n111\n111"), ["2 × 2", "2 × 2"]);
}

#[test]
fn each_mistake_prints_what_such_a_program_would() {
    assert_eq!(mistaken(Square, "1915", "2 2\n11\n11", "side-not-area"), "2");
    assert_eq!(mistaken(Square, "1915", "2 2\n01\n11", "no-diagonal"), "4");
    assert_eq!(mistaken(Square, "1915", "2 2\n11\n10", "border-skipped"), "0");
}
