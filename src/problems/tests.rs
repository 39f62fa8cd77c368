//! Views, edits, limits and text, on the problems with routes.

use crate::model::{Edit, Input, LimitBreach};
use crate::refusal::Cause;
use crate::shape::Cell;
use crate::table::view::{Region, View, mark, tone};
use crate::{Problem, Solution, read};

fn solve(problem: Problem, text: &str) -> Solution {
    Solution::new(read(problem, text).unwrap().board)
}

fn view(solution: &Solution, done: u32) -> View<'_> {
    View::new(&solution.table, Region::whole(solution.input.size), done)
}

#[test]
fn colour_follows_the_true_count_past_the_modulus() {
    let solution = solve(Problem::Puddles, "700, 700, []");
    let (tones, _) = view(&solution, u32::MAX).tones_and_marks();
    let diagonal: Vec<u8> = tones.iter().copied().step_by(701).collect();
    assert!(diagonal.is_sorted());
    assert_eq!(diagonal[0], tone::LIGHTEST);
    assert!(diagonal[699] >= tone::LIGHTEST + tone::RAMP_LENGTH - 2);
}

#[test]
fn a_lone_puddle_survives_zooming_out() {
    let solution = solve(Problem::Puddles, "600, 600, [[302, 302]]");
    let (tones, size) = view(&solution, 0).picture(4, false);
    assert_eq!(tones[size.index(Cell { row: 75, col: 75 })], tone::OBSTACLE);
    assert_eq!(tones.iter().filter(|&&tone| tone == tone::OBSTACLE).count(), 9);
}

#[test]
fn skipped_cells_read_zero_and_cells_ahead_are_still_collecting() {
    let solution = solve(Problem::Jump, "3\n2 1 1\n1 1 1\n1 1 0");
    let view = view(&solution, 5);
    assert_eq!(view.labels(9), "1;0;1;;;1;1;;");
    assert_eq!(view.tones_and_marks().1, [0, 0, 0, 0, 0, mark::COLLECTING, mark::COLLECTING, 0, 0]);
}

#[test]
fn an_edit_marks_exactly_the_values_it_changed() {
    let edited = read(Problem::Puddles, "...\n.#.\n...").unwrap().board;
    let solution = crate::solution::Solving::after_edit(
        solve(Problem::Puddles, "3, 3, []"),
        edited,
        crate::Method::Table,
    )
    .finish();
    let marks = view(&solution, u32::MAX).tones_and_marks().1;
    assert_eq!(
        marks.iter().map(|marks| marks / mark::CHANGED).collect::<Vec<_>>(),
        [0, 0, 0, 0, 1, 1, 0, 1, 1]
    );
}

fn edited(problem: Problem, text: &str, edit: Edit) -> Result<Input, Cause> {
    read(problem, text).unwrap().board.edited(edit)
}

#[test]
fn a_stroke_leaves_no_gaps() {
    let edit = Edit::Paint { from: Cell { row: 1, col: 3 }, to: Cell::ORIGIN, value: 1 };
    assert_eq!(edited(Problem::Puddles, "4, 2, []", edit).unwrap().cells(), [1, 1, 0, 0, 0, 0, 1, 1]);
}

#[test]
fn resizing_keeps_the_content() {
    let grown = edited(Problem::Jump, "2\n2 3\n4 5", Edit::Resize { rows: 3, cols: 3 });
    assert_eq!(grown.unwrap().cells(), [2, 3, 1, 4, 5, 1, 1, 1, 0]);
    let narrowed = edited(Problem::Candy, "2 3\n1 2 3\n4 5 6", Edit::Resize { rows: 3, cols: 2 });
    assert_eq!(narrowed.unwrap().cells(), [1, 2, 4, 5, 0, 0]);
}

#[test]
fn the_goal_moves_with_the_corner() {
    let side = |problem, text, side| {
        edited(problem, text, Edit::Resize { rows: side, cols: side }).unwrap().cells().to_vec()
    };
    assert_eq!(side(Problem::Jump, "3\n2 3 4\n5 6 7\n8 9 0", 2), [2, 3, 5, 0]);
    assert_eq!(side(Problem::Jump, "2\n2 0\n4 0", 3), [2, 0, 1, 4, 1, 1, 1, 1, 0]);
    assert_eq!(side(Problem::Jump, "2\n2 3\n4 5", 2), [2, 3, 4, 5]);
    assert_eq!(side(Problem::Puddles, "3, 3, [[2, 2], [2, 1]]", 2), [0, 1, 0, 0]);
    assert_eq!(side(Problem::Candy, "3 3\n1 2 3\n4 5 6\n7 8 9", 2), [1, 2, 4, 5]);
}

#[test]
fn edits_past_a_limit_are_refused() {
    let too_large = |most, exact| Err(Cause::TooLarge { most, exact });
    assert_eq!(edited(Problem::Puddles, "501, 2, []", Edit::Modulus(false)), too_large(500, true));
    let huge = Edit::Resize { rows: u32::MAX, cols: u32::MAX };
    assert_eq!(edited(Problem::Puddles, "2, 2, []", huge), too_large(2000, false));
    let paint = Edit::Paint { from: Cell::ORIGIN, to: Cell::ORIGIN, value: 356 };
    assert_eq!(edited(Problem::Candy, "1 1\n5", paint), Err(Cause::bad_value(Cell::ORIGIN, "356", 100)));
}

#[test]
fn random_boards_have_routes() {
    for problem in [Problem::Puddles, Problem::Jump, Problem::Pipe] {
        for (seed, side) in (0..).zip((3..40).chain([100])) {
            let board =
                edited(problem, problem.spec().examples[0].1, Edit::Resize { rows: side, cols: side });
            let board = board.unwrap().edited(Edit::Random(seed)).unwrap();
            assert!(
                side < 6 || board != board.edited(Edit::Clear).unwrap(),
                "{problem:?} at {side} is blank"
            );
            assert_ne!(Solution::new(board).answer().digits, "0", "{problem:?} at {side}");
        }
    }
}

#[test]
fn names_the_limit_that_is_passed() {
    let ones = |side: usize| {
        format!("{}{}0", format!("{}\n", "1".repeat(side)).repeat(side - 1), "1".repeat(side - 1))
    };
    let own = |id| LimitBreach::Own { id };
    let cases = [
        (Problem::Puddles, "101, 2, []", Some(LimitBreach::Size { least: 1, most: 100 })),
        (Problem::Puddles, "1, 1, []", Some(own("oneCell"))),
        (Problem::Puddles, "3, 2, [[3, 2]]", Some(own("puddleOnEnd"))),
        (Problem::Puddles, ".######\n#####..", Some(own("puddleCount"))),
        (Problem::Puddles, ".######\n####...", None),
        (Problem::Jump, "1111\n1111\n1111\n1111", Some(own("goalNotZero"))),
        (Problem::Jump, &ones(34), None),
        (Problem::Jump, &ones(35), Some(LimitBreach::Answer { most: i64::MAX.to_string() })),
        (Problem::Pipe, "100\n000\n000", Some(own("wallOnPipe"))),
    ];
    for (problem, text, breach) in cases {
        assert_eq!(Solution::new(read(problem, text).unwrap().board).breach(), breach, "{text}");
    }
}

#[test]
fn tables_as_text_and_markdown() {
    let table = |problem, text, markdown| solve(problem, text).table.text(markdown);
    assert_eq!(table(Problem::Puddles, "3, 2, []", false).unwrap(), "1\t1\t1\n1\t2\t3\n");
    assert_eq!(
        table(Problem::Pipe, "2\n0 0\n0 0", true).unwrap(),
        "| | 1 | 2 |\n| --: | --: | --: |\n| **1** | 0 / 0 / 0 | 1 / 0 / 0 |\n| **2** | 0 / 0 / 0 | 0 / 0 / 0 |\n"
    );
}

#[test]
fn the_exact_count_is_offered_just_where_it_differs() {
    let board = read(Problem::Puddles, "30, 24, [[9, 1], [1, 20], [7, 7], [29, 23]]").unwrap().board;
    let (modular, exact) =
        (Solution::new(board.clone()), Solution::new(board.clone().with_modulus(false).unwrap()));
    assert!(modular.answer().reduced);
    for cell in board.size.cells() {
        let [remainder, count] = [&modular, &exact].map(|it| it.value(cell.layer(0), u32::MAX).unwrap());
        assert_eq!(modular.exact_count(cell), (remainder.digits != count.digits).then_some(count));
    }
    let too_wide = Solution::new(read(Problem::Puddles, "501, 9, []").unwrap().board);
    assert_eq!((too_wide.answer().reduced, too_wide.exact_count(too_wide.input.size.last())), (true, None));
}
