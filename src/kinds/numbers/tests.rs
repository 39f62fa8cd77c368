use expect_test::expect;

use crate::model::{Context, Direction, Edit, Input};
use crate::reading::read_in;
use crate::shape::Cell;
use crate::{Problem, Reading};

fn describe(Reading { board, expected, likelier, .. }: &Reading) -> String {
    let answer = expected.as_ref().map_or(String::new(), |answer| format!(" = {answer}"));
    let offers: String = likelier.iter().map(|other| format!(" or {}", other.id())).collect();
    format!("{} {:?} {}{answer}{offers}", board.judge().id, board.lists[0], board.lists[1][0])
}

/// What a text gives while this judge is open.
fn outcome(judge: &str, text: &str) -> String {
    let problem = *Problem::ALL.iter().find(|problem| problem.spec().judge(judge).is_some()).unwrap();
    match read_in(Context { modulus: None, judge: problem.spec().judge(judge) }, problem, text) {
        Ok(first) => {
            std::iter::once(&first).chain(&first.others).map(describe).collect::<Vec<_>>().join("; ")
        }
        Err(refusal) => format!("{} {:?}", refusal.cause, refusal.fits),
    }
}

fn outcomes(cases: &[(&str, &str)]) -> String {
    cases.iter().map(|(judge, text)| outcome(judge, text) + "\n").collect()
}

fn assert_all_give(judge: &str, wanted: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(outcome(judge, text), wanted, "{text}");
    }
}

#[test]
fn a_list_is_found_however_it_is_written() {
    let texts = [
        "3\n5 -2 7",
        "\u{feff}3\r\n\r\n5\t−2\t7\r\n",
        "3\n5\n-2\n7",
        "3,,\n5,-2,7",
        "1912\n3\n5 -2 7",
        "[백준 1912] 연속합\n\n3\n5 -2 7",
        "```\n3\n5 -2 7\n```",
        "N = 3\n5 -2 7",
        "5 -2 7",
        "5; -2; 7",
        "5.0, -2.0, 7e0",
        "numbers: 5, -2, 7",
        "[5, -2, 7]",
        "(5, -2, 7)",
        "int arr[] = {5, -2, 7};",
        "int[] a = new int[]{5, -2, 7};",
        "dp = [0] * 3\na = [5,\n -2, 7]\nprint(a[1])",
    ];
    assert_all_give("1912", "boj-1912 [5, -2, 7] 0", &texts);
}

#[test]
fn items_and_their_total_are_found_however_they_are_written() {
    let texts = [
        "3 9\n2 5\n4 6\n3 8",
        "3\n9\n2 5\n4 6\n3 8",
        "3 9 2 5 4 6 3 8",
        "K = 9\nweight,value\n2,5\n4,6\n3,8",
        "items = [(2, 5), (4, 6), (3, 8)]\ncapacity = 9",
        "9, [[2,5],[4,6],[3,8]]",
        "weights = [2, 4, 3]\nvalues = [5, 6, 8]\nW = 9",
        "W = 9, val[] = [5, 6, 8], wt[] = [2, 4, 3]",
    ];
    assert_all_give("12865", "boj-12865 [2, 5, 4, 6, 3, 8] 9", &texts);
    let texts = [
        "coins = [2,7], amount = 9",
        "[2,7]\n9",
        "coinChange([2, 7], 9)",
        "Input\ncoins =\n[2,7]\namount =\n9",
    ];
    assert_all_give("322", "leetcode-322 [2, 7] 9", &texts);
}

#[test]
fn the_open_judge_wins_unless_the_form_is_anothers() {
    expect![[r#"
        leetcode-213 [4, 1, 6] 0
        programmers-42897 [4, 1, 6] 0
        leetcode-198 [4, 1, 6] 0
        boj-11053 [4, 1, 6] 0
        leetcode-300 [4, 1, 6] 0
        atcoder-dp-b [4, 1, 6] 5
        atcoder-dp-a [4, 1, 6] 2
        leetcode-746 [4, 1, 6] 2
        atcoder-dp-a [4, 1, 6] 2
        boj-12865 [3, 4, 5, 6] 9
        cses-1158 [3, 5, 4, 6] 9
        cses-1158 [1, 4, 2, 5, 3, 6] 9
        boj-2293 [3, 4] 9
        cses-1636 [3, 4] 9
        leetcode-120 [1, 2, 3] 0
        programmers-43105 [1, 2, 3] 0
        boj-1932 [1, 2, 3] 0 or chain
        programmers-12913 [1, 2, 3, 4] 4
        boj-1149 [1, 2, 3, 4, 5, 6] 3
        boj-11726 [] 8
        boj-1904 [] 1000
        boj-9095 [] 5; boj-9095 [] 6
    "#]]
    .assert_eq(&outcomes(&[
        ("213", "nums = [4,1,6]"),
        ("42897", "[4,1,6]"),
        ("42897", "Input: nums = [4,1,6]"),
        ("300", "3\n4 1 6"),
        ("11053", "nums = [4,1,6]"),
        ("dp-a", "3 5\n4 1 6"),
        ("dp-b", "3\n4 1 6"),
        ("dp-a", "cost = [4,1,6]"),
        ("dp-a", "[4,1,6]"),
        ("12865", "2 9\n3 4\n5 6"),
        ("1158", "2 9\n3 4\n5 6"),
        ("12865", "3 9\n1 2 3\n4 5 6"),
        ("2293", "2 9\n3 4"),
        ("1636", "2 9\n3\n4"),
        ("43105", "Input: triangle = [[1],[2,3]]"),
        ("1932", "triangle = [[1],[2,3]]"),
        ("1932", "1\n2 3"),
        ("1149", "[[1,2,3,4]]"),
        ("1149", "[[1,2,3],[4,5,6]]"),
        ("11726", "n = 8"),
        ("1904", "1,000"),
        ("70", "2\n5\n6"),
    ]));
}

#[test]
fn samples_come_with_their_answers() {
    expect![[r#"
        boj-1912 [-4, -5] 0 = -4; boj-1912 [6] 0 = 6
        leetcode-53 [1, -3, 2] 0 = 2; leetcode-53 [8] 0 = 8
        leetcode-322 [2] 5 = -1; leetcode-322 [1, 3] 4 = 2
        boj-9095 [] 3 = 4; boj-9095 [] 5 = 13
        programmers-12914 [] 5 = 8; programmers-12914 [] 2 = 2
        leetcode-70 [] 4 = 5; leetcode-70 [] 1 = 1
        programmers-42897 [3, 1, 1] 0 = 3
        boj-11053 [1, 2, 3] 0; boj-11053 [5, 4] 0
        boj-11053 [1, 2, 3] 0 = 3; boj-11053 [5, 4] 0 = 1
        boj-1520 [9, 7, 8, 1] 2 = 2
    "#]].assert_eq(&outcomes(&[
        ("1912", "시간 제한\t메모리 제한\n1 초\t128 MB\n예제 입력 1 복사\n2\n-4 -5\n예제 출력 1 복사\n-4\n예제 입력 2 복사\n1\n6\n예제 출력 2 복사\n6"),
        ("53", "Example 1:\nInput: nums = [1,-3,2]\nOutput: 2\nExplanation: Take [2].\nExample 2:\nInput: nums = [8]\nOutput: 8\n1 <= nums.length <= 10"),
        ("322", "Input: coins = [2], amount = 5\nOutput: -1\nInput: coins = [1,3], amount = 4\nOutput: 2"),
        ("9095", "예제 입력 1\n2\n3\n5\n예제 출력 1\n4\n13"),
        ("12914", "n\tresult\n5\t8\n2\t2"),
        ("70", "Input: n = 4\nOutput: 5\nInput: n = 1\nOutput: 1"),
        ("42897", "money\treturn\n[3, 1, 1]\t3"),
        ("11053", "2\n3\n1 2 3\n2\n5 4"),
        ("11053", "3\n1 2 3\n3\n\n2\n5 4\n1"),
        ("1520", "2 2\n9 7\n8 1\n2"),
    ]));
}

#[test]
fn each_of_several_lists_keeps_its_own_total() {
    let wanted = "leetcode-322 [3, 4] 8; leetcode-322 [6] 5; leetcode-322 [2, 9] 0";
    let texts = [
        "[3,4]\n8\n[6]\n5\n[2,9]\n0",
        "8\n[3,4]\n5\n[6]\n0\n[2,9]",
        "coins = [3,4]\namount = 8\ncoins = [6]\namount = 5\ncoins = [2,9]\namount = 0",
        "amount = 8\ncoins = [3,4]\namount = 5\ncoins = [6]\namount = 0\ncoins = [2,9]",
    ];
    for text in texts {
        assert_eq!(outcome("322", text).replace(" or coinways", ""), wanted, "{text}");
    }
}

#[test]
fn a_name_a_size_or_an_answer_settles_what_the_form_leaves_open() {
    assert_eq!(outcome("198", "money = [4,1,6]"), "programmers-42897 [4, 1, 6] 0");
    assert_eq!(outcome("12865", "values = [5, 6], sizes = [2, 4], W = 9"), "boj-12865 [2, 5, 4, 6] 9");
    assert_eq!(outcome("2293", "2 1000000\n3 4"), "cses-1636 [3, 4] 1000000");
    assert!(outcome("1463", "1\n0").starts_with("boj-1463 [] 1 = 0"));
    assert!(outcome("11726", "1\n1").starts_with("boj-11726 [] 1 = 1"));
    assert_eq!(outcome("9095", "1\n1"), "boj-9095 [] 1");
}

#[test]
fn a_blank_cell_in_the_first_row_is_not_taken_for_a_size_line() {
    assert!(outcome("1149", ",40,83\n49,60,57\n13,89,99").starts_with("row 1, column 1 is empty"));
    assert!(outcome("1520", "50,45,\n35,50,40\n30,30,25").starts_with("row 1, column 3 is empty"));
}

#[test]
fn a_refusal_names_its_cause_and_any_problem_that_the_text_fits() {
    expect![[r#"
        the first line says 4 numbers, but there are 3 []
        the first line says 2 numbers, but there are 3 ["triangle"]
        number 2, "x", is not a whole number from -1000000000 to 1000000000 []
        number 2, "2.5", is not a whole number from -1000000000 to 1000000000 []
        row 1, column 2 is empty []
        "000" has a comma in a number []
        a bracket on line 1 is never closed []
        no numbers were found ["palindrome"]
        a word or list may be at most 5000 long []
        the first line should hold 1 numbers, not 2 ["knapsack"]
        boj-11053 [2, 7] 0 or mincoins
        leetcode-518 [2, 7] 9 or mincoins
        the items have no total beside them []
        number 1, "0", is not a whole number from 1 to 2147483647 []
        the size says 3 rows, but there are 2 []
        row 2 has 1 values, not 2 ["frog", "mincoins", "coinways"]
        "200000" is not a whole number from 0 to 100000 []
        row 3 has 2 values, not 3 []
        row 1 has 2 values, not 1 ["jump"]
        row 2 has 2 values, not 3 []
        no numbers were found ["lcs", "edit"]
        "0" is not a whole number from 1 to 1000000 []
        the first line says 3 numbers, but there are 2 ["candy"]
        without a modulus, the counts are too long []
    "#]]
    .assert_eq(&outcomes(&[
        ("11053", "4\n1 2 3"),
        ("11053", "2\n1 2 3"),
        ("11053", "3\n1 x 3"),
        ("11053", "[1, 2.5, 3]"),
        ("11053", "1,,3"),
        ("11053", "1,000, 2,000"),
        ("11053", "[1, 2, 3"),
        ("11053", "hello"),
        ("11053", "6000\n1 2 3"),
        ("11053", "3 9\n2 5\n4 6\n3 8"),
        ("11053", "coins = [2,7], amount = 9"),
        ("518", "coins = [2,7], amount = 9"),
        ("322", "[2,7]"),
        ("322", "coins = [0], amount = 9"),
        ("12865", "3 9\n2 5\n4 6"),
        ("12865", "2 9\n2 5\n4"),
        ("12865", "1 200000\n2 5"),
        ("1932", "3\n1\n2 3\n4 5"),
        ("1932", "[[1,2],[3,4]]"),
        ("1520", "2 3\n9 7 5\n8 1"),
        ("1149", "text1 = \"rain\", text2 = \"train\""),
        ("1463", "0"),
        ("1463", "3\n4\n7"),
        ("70", "5000"),
    ]));
}

fn edited(problem: Problem, text: &str, edit: Edit) -> Result<Input, String> {
    crate::read(problem, text).unwrap().board.edited(edit).map_err(|cause| cause.to_string())
}

#[test]
fn an_item_is_changed_split_or_removed_on_its_label() {
    let typed = |text: &str| {
        let edit = Edit::Label { axis: Direction::Rows, position: 2, text: text.into() };
        edited(Problem::Knapsack, "3 9\n1 2\n3 4\n5 6", edit).map(|input| input.lists[0].clone())
    };
    assert_eq!(typed("7\u{a0}kg,\u{a0}$8"), Ok(vec![1, 2, 7, 8, 5, 6]));
    assert_eq!(typed("7 8, 2 2"), Ok(vec![1, 2, 7, 8, 2, 2, 5, 6]));
    assert_eq!(typed(""), Ok(vec![1, 2, 5, 6]));
    assert!(typed("7").is_err());
}

#[test]
fn a_cell_is_typed_over_and_a_resize_keeps_what_there_is() {
    let cell = Edit::Cell { cell: Cell { row: 1, col: 1 }, text: "−7".into() };
    assert_eq!(edited(Problem::Triangle, "[[1],[2,3]]", cell).unwrap().lists[0], [1, 2, -7]);
    let resized = edited(Problem::Downhill, "2 2\n9 7\n8 2", Edit::Resize { rows: 1, cols: 3 });
    assert_eq!(resized.unwrap().lists[0], [9, 7, 1]);
}
