use proptest::prelude::*;

use super::*;
use crate::debug::{Output, Program, Showing, counterexample};
use crate::shape::Cell;
use crate::testing::{PROBLEMS, boards, seeded};
use crate::{Problem, Solution, read};

fn read_table(problem: Problem, board: &str, table: &str) -> Result<Findings, Fault> {
    compare(&read(problem, board).unwrap().board, table)
}

/// A letter a cell: `.` same, `h` harmless, `i` inherited, `w` wrong, `F` first wrong.
fn drawn(problem: Problem, board: &str, table: &str) -> String {
    read_table(problem, board, table)
        .unwrap()
        .cells
        .iter()
        .map(|&finding| ['.', 'h', 'i', 'w', 'F'][finding as usize])
        .collect()
}

/// Prints a table as a program might: `style` picks padding, transposition, brackets and the order of layers.
fn print(solution: &Solution, style: u8) -> String {
    let (shape, bit) = (solution.table.shape(), |at: u8| style >> at & 1 == 1);
    let (pad, layers) = (
        u32::from(bit(0)),
        if shape.layers == 1 {
            &[0][..]
        } else if bit(1) {
            &[2, 0, 1]
        } else {
            &[0, 2, 1]
        },
    );
    let (height, width) =
        if bit(2) { (shape.size.cols, shape.size.rows) } else { (shape.size.rows, shape.size.cols) };
    let entry = |y: u32, x: u32, layer: u32| {
        let (y, x) = (y.checked_sub(pad)?, x.checked_sub(pad)?);
        let cell = if bit(2) { Cell { row: x, col: y } } else { Cell { row: y, col: x } };
        let is_marked =
            bit(3) && solution.input.problem().spec().has_obstacles() && solution.input.at(cell) == 1;
        if is_marked {
            Some("-1".into())
        } else {
            solution.value(cell.layer(layer), u32::MAX).map(|value| value.digits)
        }
    };
    let list =
        |items: Vec<String>, gap| if bit(4) { format!("[{}]", items.join(", ")) } else { items.join(gap) };
    let table = |cell: &dyn Fn(u32, u32) -> String| {
        list(
            (0..height + pad).map(|y| list((0..width + pad).map(|x| cell(y, x)).collect(), " ")).collect(),
            "\n",
        )
    };
    let value = |y, x, layer| entry(y, x, layer).unwrap_or("0".into());
    match bit(5) || shape.layers == 1 {
        true => list(layers.iter().map(|&layer| table(&|y, x| value(y, x, layer))).collect(), "\n\n"),
        false => table(&|y, x| list(layers.iter().map(|&layer| value(y, x, layer)).collect(), "/")),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_right_table_is_never_accused(board in boards(6), style in 0..64_u8) {
        let text = print(&Solution::new(board.clone()), style);
        let found = compare(&board, &text).unwrap();
        prop_assert!(found.cells.iter().all(|&finding| finding == Finding::Same), "{}\n{:?}", text, found);
    }

    #[test]
    fn no_text_panics_the_comparison(board in boards(3), text in r"([\[\], \n]|-?[0-9]{1,3}|X|e|\.|=){0,40}") {
        let is_numberless = !text.contains(|it: char| it.is_ascii_digit() || it == 'X');
        prop_assert!(compare(&board, &text).is_err() || !is_numberless);
    }
}

#[test]
fn a_mistakes_own_table_is_first_wrong_where_its_replay_parts() {
    let wanted = ["border-ones", "diagonal-one-cell", "goal-pushes", "start-not-counted", "late-modulus-32"];
    for problem in PROBLEMS {
        for mistake in problem.spec().mistakes.iter().filter(|mistake| wanted.contains(&mistake.id)) {
            let program = Program(vec![mistake.forms[0]]);
            let board = counterexample(problem.spec().usual(), &program).unwrap();
            let Showing { wrong, parting, .. } = Showing::new(&program, &board).unwrap();
            assert_ne!(program.output(&board), Output::Crashes);
            let (_, step) = compare(&board, &print(&wrong, 0b110001)).unwrap().first.expect(mistake.id);
            assert_eq!(
                step.focus.cell,
                wrong.step(parting.unwrap()).unwrap().write.unwrap().state.cell,
                "{}",
                mistake.id
            );
        }
    }
}

#[test]
fn the_first_wrong_cell_stands_apart_from_those_that_inherit() {
    assert_eq!(drawn(Problem::Puddles, "4, 2, [[2, 1]]", "1 X 1 1\n1 1 2 3"), "..Fi..ii");
    assert_eq!(drawn(Problem::Puddles, "3, 3, []", "1 1 1\n1 3 4\n1 4 9"), "....Fi.iw");
    // The puddle was filled in like any other cell, and then used.
    assert_eq!(drawn(Problem::Puddles, "3, 2, [[2, 1]]", "1 1 1\n1 2 3"), ".Fi.ii");
}

#[test]
fn odd_values_that_cannot_reach_the_answer_are_harmless() {
    assert_eq!(
        drawn(Problem::Jump, "3\n1 0 1\n1 1 1\n1 1 0", "[[1n, 4n, 0n], [1n, 1n, 1n], [1n, 2n, 3n]]"),
        ".h......."
    );
    assert_eq!(drawn(Problem::Puddles, "2, 2, [[2, 1]]", "dp = [[1, 7], [1, 1]]"), ".h..");
    assert!(read_table(Problem::Puddles, "3, 2, []", "3 2 1\n1 1 -1").unwrap().runs_backward);
    let exact =
        Solution::new(read(Problem::Puddles, "20, 20, []").unwrap().board.with_modulus(false).unwrap());
    let found = read_table(Problem::Puddles, "20, 20, []", &print(&exact, 0)).unwrap();
    assert!(found.is_unreduced && found.first.is_none());
}

#[test]
fn a_wrong_table_is_not_explained_away() {
    let board = "4, 3, [[2, 2]]";
    assert_eq!(
        drawn(Problem::Puddles, board, "0 0 0 0 0\n0 1 1 1 0\n0 1 0 1 0\n0 0 0 0 0").find('F'),
        Some(3)
    );
    // The 4 at its end is right by chance.
    assert_eq!(drawn(Problem::Puddles, board, "1 1 1 1\n1 2 3 4\n1 3 0 4").find('F'), Some(5));
    assert!(drawn(Problem::Puddles, "3, 1, [[2, 1]]", "0 -5 -5").contains('F'));
}

#[test]
fn a_bad_table_is_refused_by_place() {
    let fault = |table: &str| read_table(Problem::Puddles, "3, 2, []", table).unwrap_err();
    assert_eq!(fault("1 1 1\n1 two 3"), Fault::Stray { line: 2, position: 2, value: "two".into() });
    assert_eq!(fault("1 1 1\n\n1 2"), Fault::Ragged { line: 3, expected: 3, found: 2 });
    assert_eq!(fault("1 1\n1 2"), Fault::Shape { rows: 2, cols: 2 });
    assert_eq!(fault(&"1 2 3 4 5 6\n".repeat(6)), Fault::Shape { rows: 6, cols: 6 });
    assert_eq!(fault(" \n"), Fault::Empty);
}

#[test]
fn a_table_that_counts_to_the_goal_is_judged_from_that_end() {
    assert_eq!(drawn(Problem::Puddles, "3, 1, [[2, 1]]", "0 0 1"), "...");
    assert_eq!(drawn(Problem::Puddles, "3, 2, []", "3 2 1 0\n1 1 1 0\n0 0 1 0"), "......");
    assert_eq!(drawn(Problem::Puddles, "3, 2, []", "array([[3, 2, 1],\n [1, 1, None]])\n3\n"), "......");
    assert_eq!(drawn(Problem::Puddles, "3, 3, []", "7 4 1\n3 3 1\n1 1 1"), "ii..F....");
}

#[test]
fn an_overflowed_table_is_held_against_true_counts() {
    let board = read(Problem::Puddles, "19, 19, []").unwrap().board;
    let int =
        Problem::Puddles.spec().mistakes.iter().find(|mistake| mistake.id == "late-modulus-32").unwrap();
    let wrong = Showing::new(&Program(vec![int.forms[0]]), &board).unwrap().wrong;
    let (theirs, step) = compare(&board, &print(&wrong, 0)).unwrap().first.unwrap();
    let rule: i64 = step.write.unwrap().new.digits.parse().unwrap();
    assert_eq!(rule - theirs.digits.parse::<i64>().unwrap(), 1 << 32);
}

#[test]
fn a_table_of_prefixes_may_lack_its_zeros_or_be_one_of_suffixes() {
    let words = "ABC\nBAC";
    for right in [
        "0 0 0 0\n0 0 1 1\n0 1 1 1\n0 1 1 2",
        "0 1 1\n1 1 1\n1 1 2",
        "2 2 1 0\n2 1 1 0\n1 1 1 0\n0 0 0 0",
        "2 2 1\n2 1 1\n1 1 1",
    ] {
        assert_eq!(drawn(Problem::Lcs, words, right), ".".repeat(16), "{right}");
    }
    assert_eq!(drawn(Problem::Lcs, words, "0 0 0 0\n0 0 1 1\n0 1 2 2\n0 1 2 3"), "..........Fh..hi");
    // A memo stores neither base cases nor what the answer does not need.
    assert_eq!(drawn(Problem::Lcs, words, "-1 -1 -1 -1\n-1 -1 1 -1\n-1 1 1 -1\n-1 -1 -1 2"), ".".repeat(16));
}

#[test]
fn a_min_may_be_padded_with_any_infinity() {
    for far in ["inf", "Infinity", "1000000000"] {
        let table = format!("{far} 0 {far} {far}\n{far} 1 3 6\n{far} 5 8 12");
        assert_eq!(drawn(Problem::MinPath, "[[1,2,3],[4,5,6]]", &table), "......");
    }
    assert_eq!(drawn(Problem::MinPath, "[[1,2,3],[4,5,6]]", "1 3 6\n5 8 14"), ".....F");
}
