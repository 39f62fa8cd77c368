use expect_test::{Expect, expect};
use puddlejump::{Problem, read};

fn check(problem: Problem, texts: &[&str], expected: Expect) {
    let outcome = |text: &&str| {
        read(problem, text).map_or_else(|refusal| format!("{refusal}\n"), |_| "ACCEPTED\n".into())
    };
    expected.assert_eq(&texts.iter().map(outcome).collect::<String>());
}

#[test]
fn puddles() {
    let texts = [
        "6, 2, [[1, 4]]",
        "6, 2, [[1, 1], [7, 7]]",
        "6, 2, [[0, 1]]",
        "6, 2, [[-1, 1]]",
        "6, 2, [[1, 2], [3]]",
        "6, 2, [[1, x]]",
        "6, 2, [[1, 2], 3]",
        "6, 2, [[1, 2], [3, 1",
        "6, 2, [[1, 2], [3, 1]",
        "6, 2, [1, 2]",
        "6, 2",
        "[[3, 2]]",
        "6.5, 2, []",
        "-6, 2, []",
        "0, 2, []",
        "2 3\n...\n.?.",
        "3 3\n...\n...",
        "3\n0 0 0\n0 1 0\n0 0 0",
        "",
    ];
    check(
        Problem::Puddles,
        &texts,
        expect![[r#"
            puddle 1, [1, 4], is outside 6 columns by 2 rows; it fits as [row, column]
            puddle 2, [7, 7], is outside 6 columns by 2 rows
            puddle 1, [0, 1], is outside 6 columns by 2 rows
            puddle 1, [-1, 1], is outside 6 columns by 2 rows
            puddle 2, [3], is not two whole numbers
            puddle 1, [1, x], is not two whole numbers
            "3" on line 1 is in a list but in none of its rows
            a bracket on line 1 is never closed
            a bracket on line 1 is never closed
            expected m, n, [[column, row], ...]
            expected m, n, [[column, row], ...]
            expected m, n, [[column, row], ...]
            the size "6.5" is not a whole number
            the size "-6" is not a whole number
            a side must be at least 1
            row 2, column 2 holds "?", not a whole number from 0 to 1
            the size says 3 rows, but there are 2
            the size line should hold 2 of the sides, not 1; it fits pipe
            expected m, n, [[column, row], ...]
        "#]],
    );
}

#[test]
fn squares() {
    let texts = [
        "3\n0 0 0\n0 0\n0 0 0",
        "0 0\n0 0 0\n0 0 0\n0 0 0",
        "0 0 0 0\n0 0 0\n0 0 0",
        "3\n0 0 0\n0 0 0",
        "3\n0 0 0\n0 0 0\n\n1",
        "3\n0 0 0\n0 0 0\n0 0 0\n0 0 0",
        "4\n000\n000\n000",
        "n = 4\n[[0,0,0],[0,0,0],[0,0,0]]",
        "3 0 0 0 0 0 0 0 0",
        "3\n0 0 0\n0 0 l\n0 0 0",
        "3\n0 0 0\n0 wall 0\n0 0 0",
        "0,0,0\n0,,0\n0,0,0",
        "0 0 0\n0 0 0",
        "3\n1 2 1\n2 1 1\n1 1 0",
        "2 3\n1 2 30\n4 5 6",
        "4, 3, [[2, 2]]",
        "3\n...\n.*.\n...",
        "1\n0",
        "<b>hello</b>",
    ];
    check(
        Problem::Pipe,
        &texts,
        expect![[r#"
            row 2 has 2 values, not 3
            row 1 has 2 values, not 3
            row 1 has 4 values, not 3
            the size says 3 rows, but there are 2
            the size says 3 rows, but there are 2
            the size says 3 rows, but there are 4
            the size says 4 rows, but there are 3
            the size says 4 rows, but there are 3
            the size calls for 9 values, but there are 8
            row 2, column 3 holds "l", not a whole number from 0 to 1
            row 2, column 2 holds "wall", not a whole number from 0 to 1
            row 2, column 2 is empty
            the board must be square, not 2 rows by 3 columns; it fits puddles
            row 1, column 2 holds "2", not a whole number from 0 to 1; it fits jump
            the size line should hold 1 of the sides, not 2; it fits candy
            the size line should hold 1 of the sides, not 2; it fits puddles
            row 1, column 1 holds ".", not a whole number from 0 to 1; it fits puddles
            a side must be at least 2; it fits jump
            no board was found
        "#]],
    );
}

#[test]
fn rectangles() {
    let texts = [
        "2 2\n1 101\n3 4",
        "2 2\n1 2\n3 −4",
        "2 2\n1 2.5\n3 4",
        "3 2\n1 2\n3 4",
        "2 3\n1 2\n3 4\n5 6",
        "2 2 1 2 3",
        "3\n1 2 1\n2 1 1\n1 1 0",
        "3\n000\n010\n000",
    ];
    check(
        Problem::Candy,
        &texts,
        expect![[r#"
            row 1, column 2 holds "101", not a whole number from 0 to 100; it fits minpath
            row 2, column 2 holds "-4", not a whole number from 0 to 100
            row 1, column 2 holds "2.5", not a whole number from 0 to 100
            the size says 3 rows, but there are 2
            row 1 has 2 values, not 3
            the size calls for 4 values, but there are 3; it fits jump
            the size line should hold 2 of the sides, not 1; it fits jump
            row 2, column 1 holds "000", not a whole number from 0 to 100; it fits pipe
        "#]],
    );
}

#[test]
fn no_row_or_size_is_dropped() {
    let texts = [
        "#REF!,5,5\n6,6,6\n7,7,7",
        "5\t5\t5\n6\t#N/A\t6",
        "five 5 5\n6 6 6\n7 7 7",
        ",5,5,5\n6,6,6,6\n7,7,7,7",
        "5 5 5\n- - -\n7 7 7",
        "0,5;7\n2,5;8",
        "N = 4, M = 3\n5 5 5\n6 6 6",
        "2 3\n5 5 5 6 6 6 7",
        "5, 5, [[2, 3]]",
    ];
    check(
        Problem::Candy,
        &texts,
        expect![[r##"
        row 1, column 1 holds "#REF!", not a whole number from 0 to 100
        row 2, column 2 holds "#N/A", not a whole number from 0 to 100
        row 1, column 1 holds "five", not a whole number from 0 to 100
        row 1, column 1 is empty
        row 2, column 1 holds "-", not a whole number from 0 to 100
        row 1, column 1 holds "0,5", not a whole number from 0 to 100
        the size says 4 rows, but there are 2
        the size calls for 6 values, but there are 7
        the size says 5 rows, but there are 1; it fits puddles
    "##]],
    );
    let texts = ["...\n.#.\n.XX", "XX.\n...\n...", "m = 5, n = 2, puddles = null", "m = 5, n = 2\n3 1"];
    check(
        Problem::Puddles,
        &texts,
        expect![[r#"
        row 3, column 2 holds "X", not a whole number from 0 to 1
        row 1, column 1 holds "X", not a whole number from 0 to 1
        expected m, n, [[column, row], ...]
        expected m, n, [[column, row], ...]
    "#]],
    );
    check(
        Problem::Jump,
        &["N=3일 때\n1 1\n1 0", "m = 5\nn = 3\npuddles = [[2, 1], [1, 3]]"],
        expect![[r#"
            the size says 3 rows, but there are 2; it fits knapsack
            no board was found; it fits puddles
        "#]],
    );
}

#[test]
fn oversized_input() {
    let texts = [
        "2001, 1, []",
        "99999999999999999999999999, 3, []",
        "m = 501, n = 2",
        "4000000000 4000000000\n..",
        &"[".repeat(100_000),
        &"1\n".repeat(1_000_001),
        &format!("[{}]", "[1],".repeat(1_000_001)),
        &"word ".repeat(300_000),
        &"m = 1, n = 1\n".repeat(100_001),
        &" ".repeat((32 << 20) + 1),
    ];
    check(
        Problem::Puddles,
        &texts,
        expect![[r#"
            a side may be at most 2000
            a side may be at most 2000
            a side may be at most 500
            a side may be at most 2000
            brackets on line 1 nest more than 32 deep
            the text has over 1000000 lines or list items
            the text has over 1000000 lines or list items
            the text has over 1 MB of words
            the text has over 100000 lines or list items
            the text is over 32 MB
        "#]],
    );
}
