use crate::model::{Direction, Edit, LimitBreach};
use crate::refusal::Cause;
use crate::{Problem, Solution, read};

fn sides(text: &str) -> Result<Vec<i32>, Cause> {
    Ok(read(Problem::Chain, text).map_err(|refusal| refusal.cause)?.board.lists[0].clone())
}

fn solve(text: &str) -> Solution {
    Solution::new(read(Problem::Chain, text).unwrap().board)
}

/// Multiplies each neighbouring pair in turn, and goes on from there.
fn cheapest(sides: &[i32]) -> i32 {
    let after = |at: usize| {
        sides[at - 1] * sides[at] * sides[at + 1] + cheapest(&[&sides[..at], &sides[at + 1..]].concat())
    };
    (1..sides.len() - 1).map(after).min().unwrap_or(0)
}

#[test]
fn the_answer_is_the_cheapest_of_all_orders() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let sides: Vec<i32> = (0..rng.u8(2..9)).map(|_| rng.i32(1..30)).collect();
        assert_eq!(solve(&format!("{sides:?}")).answer().digits, cheapest(&sides).to_string(), "{sides:?}");
    }
}

#[test]
fn the_solution_is_the_brackets() {
    let brackets = |text| solve(text).trace_back(None, 0, 1).unwrap().text;
    assert_eq!(brackets("3\n5 3\n3 2\n2 6"), "(A·B)·C");
    assert_eq!(brackets("[6, 5, 1, 5, 6]"), "(A·B)·(C·D)");
    assert_eq!(brackets("1\n4 4"), "A");
}

#[test]
fn chains_are_found_as_people_write_them() {
    let texts = [
        "3\n5 3\n3 2\n2 6",
        "\u{feff}3\r\n\r\n5\t3\r\n3\t2\r\n2\t6\r\n",
        "Matrices\n3,\n5,3\n3,2\n2,6",
        "예제 입력 1 복사\n3\n5 3\n3 2\n2 6\n예제 출력 1 복사\n90",
        "5 3\n3 2\n2 6",
        "3 5 3 3 2 2 6",
        "3\n5 3 2 6",
        "4\n5 3 2 6",
        "5 3 2 6",
        "[[5, 3], [3, 2], [2, 6]]",
        "[(5, 3), (3, 2), (2, 6)]",
        "int arr[] = {5, 3, 2, 6};",
        "Input: arr = [5, 3, 2, 6]\nOutput: 90",
        "5x3 3x2 2x6",
        "3\n5×3\n3×2\n2×6",
    ];
    for text in texts {
        assert_eq!(sides(text), Ok(vec![5, 3, 2, 6]), "{text}");
    }
    assert_eq!(read(Problem::Chain, texts[3]).unwrap().expected.as_deref(), Some("90"));
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(sides("3\n5 3\n4 2\n2 6"), Err(Cause::RowsDoNotMeet { row: 2, expected: 3, found: 4 }));
    assert_eq!(sides("3\n5 3\n3 2"), Err(Cause::RowCount { expected: 3, found: 2 }));
    assert_eq!(sides("2\n5 3\n3"), Err(Cause::RowLength { row: 2, expected: 2, found: 1 }));
    assert_eq!(
        sides("[5, 0]"),
        Err(Cause::BadNumber { position: 2, value: "0".into(), least: 1, most: 100_000 })
    );
    assert_eq!(sides(&format!("501\n{}", "2 2\n".repeat(501))), Err(Cause::TooLong { most: 500 }));
    assert_eq!(sides("hello"), Err(Cause::TooFewNumbers { least: 2, found: 0 }));
}

#[test]
fn the_judge_limits_even_the_costliest_order() {
    let wide = solve(&format!("[1{}]", ", 500".repeat(20)));
    assert_eq!(
        (wide.answer().digits.as_str(), wide.breach()),
        ("4750000", Some(LimitBreach::Own { id: "costliestOrder" }))
    );
}

#[test]
fn a_matrix_on_an_axis_can_be_resized_split_or_removed() {
    let input = read(Problem::Chain, "[5, 3, 2, 6]").unwrap().board;
    let typed = |text: &str| {
        input.edited(Edit::Label { axis: Direction::Cols, position: 1, text: text.into() }).unwrap().lists[0]
            .clone()
    };
    assert_eq!(
        [typed("4×9"), typed("3 7 2"), typed("")],
        [vec![5, 4, 9, 6], vec![5, 3, 7, 2, 6], vec![5, 3, 6]]
    );
}

#[test]
fn names_tables_and_listings_are_not_the_chain() {
    let texts = [
        "11049\n3\n5 3\n3 2\n2 6",
        "3\n5.0 3.0\n3.0 2.0\n2.0 6E+00",
        "name,rows,cols\nA,5,3\nB,3,2\nC,2,6",
        "A: 5x3\nB: 3x2\nC: 2x6",
        "A(5×3), B(3×2), C(2×6)",
        "5x3x2x6",
        "p = <5, 3, 2, 6>",
        "[5, 3,\n2, 6]",
        "dp = [[0,0],[0,0]]\np = [5,3,2,6]",
        "1\n2\n3\n4\nimport sys\np = [5,3,2,6]",
        "m[1,2] = 30\nSides lie in [1, 500].\np = [5,3,2,6]",
        "arr = {5, 3, 2, 6}\nExplanation: Add these.\n5*3*2 + 1\n5*2*6",
        "가령\n2 3\n3 4\n예제 입력 1\n3\n5 3\n3 2\n2 6",
        "예제 입력 1\n5 3 2 6\n예제 출력 1\n90\n풀이\n1 2\n2 3",
    ];
    for text in texts {
        assert_eq!(sides(text), Ok(vec![5, 3, 2, 6]), "{text}");
    }
}

#[test]
fn a_list_with_commas_is_never_a_count_and_pairs() {
    assert_eq!(sides("[2, 3, 4, 4, 5]"), Ok(vec![2, 3, 4, 4, 5]));
    assert_eq!(sides("[\n5, 3,\n3, 6\n]"), Ok(vec![5, 3, 3, 6]));
}

#[test]
fn an_answer_or_another_case_may_follow() {
    for text in ["3\n5 3\n3 2\n2 6\n90", "5 3 2 6\n90", "3\n5 3 2 6\n\n90"] {
        assert_eq!(read(Problem::Chain, text).unwrap().expected.as_deref(), Some("90"), "{text}");
    }
    let two = read(Problem::Chain, "3\n5 3\n3 2\n2 6\n\n2\n1 2\n2 3").unwrap();
    assert_eq!((two.expected, &two.others[0].board.lists[0]), (None, &vec![1, 2, 3]));
}

#[test]
fn a_lost_number_is_refused() {
    assert_eq!(sides("5,,2,6"), Err(Cause::EmptyValue { row: 1, col: 2 }));
    assert_eq!(sides("5x3 3x2 2"), Err(Cause::ValueCount { expected: 4, found: 5 }));
    assert!(matches!(sides("NaN,3\n3,2\n2,6"), Err(Cause::BadNumber { position: 1, .. })));
}

#[test]
fn the_field_and_a_paste_read_each_others_text_alike() {
    let chain = read(Problem::Chain, "[2, 3, 4, 4, 5]").unwrap().board;
    assert_eq!(sides(&chain.spec.kind.fields(&chain).remove(0).unwrap()), Ok(vec![2, 3, 4, 4, 5]));
    let wide = read(Problem::Chain, "[100, 200, 300]").unwrap().board;
    let text = wide.spec.kind.fields(&wide).remove(0).unwrap();
    assert_eq!(sides(&text), Ok(vec![100, 200, 300]));
    assert_eq!(wide.edited(Edit::Field { index: 0, text }).as_ref(), Ok(&wide));
    for (typed, meant) in [("3x2 2x5", vec![3, 2, 5]), ("2 3 4 4 5", vec![2, 3, 4, 4, 5])] {
        assert_eq!(chain.edited(Edit::Field { index: 0, text: typed.into() }).unwrap().lists[0], meant);
    }
}
