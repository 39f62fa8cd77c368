//! The same few boards, as people copy them.

use puddlejump::{Board, Problem, read};

/// Each text must give `board`, with the expected answer beside it and no other boards.
pub fn check(board: Board, texts: &[(&str, Option<&str>)]) {
    let failures: Vec<String> = texts
        .iter()
        .filter_map(|&(text, expected)| match read(board.problem(), text) {
            Ok(it) if it.board == board && it.expected.as_deref() == expected && it.others.is_empty() => None,
            other => Some(format!("{text:?}\n    {other:?}")),
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

pub fn puddles() -> Board {
    Board::new(Problem::Puddles, 3, 4, vec![0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0]).unwrap()
}

#[test]
fn puddles_as_calls_declarations_and_tables() {
    check(
        puddles(),
        &[
            ("4, 3, [[4, 1], [1, 2]]", None),
            ("4 3 [[4,1],[1,2]] 5", Some("5")),
            ("4\n3\n[[4, 1], [1, 2]]\n5\n", Some("5")),
            ("입출력 예 #1\nm\tn\tpuddles\treturn\n4\t3\t[[4, 1], [1, 2]]\t5\n입출력 예 설명", Some("5")),
            ("|m|n|puddles|return|\n|:-:|:-:|:-:|:-:|\n|4|3|\\[\\[4, 1\\], \\[1, 2\\]\\]|5|", Some("5")),
            ("m,n,puddles,return\n4,3,\"[[4, 1], [1, 2]]\",5", Some("5")),
            ("/*\n * m  n  puddles  return\n * 4  3  [[4, 1], [1, 2]]  5\n */", Some("5")),
            ("[프로그래머스] 42898 등굣길 (Lv. 3)\nsolution(4, 3, [(4, 1), (1, 2)])", None),
            ("console.log(solution(4, 3, [\n  [4, 1], // first of 2\n  [1, 2],\n])); // 5", Some("5")),
            ("# solution(4, 3, [[4, 1],\n#                 [1, 2]]) -> 5", Some("5")),
            ("solution(\n    4,\n    3,\n    [[4, 1], [1, 2]],\n)", None),
            ("solution(n=3, m=4, puddles=[[4, 1], [1, 2]])", None),
            ("n, m, puddles = 3, 4, [[4, 1], [1, 2]]", None),
            ("puddles = [[4, 1], [1, 2]]\nm = 4\nn = 3\nprint(solution(m, n, puddles))", None),
            (
                "int m = 4;\nint n = 3;\nint[][] puddles = {{4, 1}, {1, 2}};\nint answer = new Solution().solution(m, n, puddles);",
                None,
            ),
            (
                "public static void main(String[] args) {\n  Solution s = new Solution();\n  System.out.println(s.solution(4, 3, new int[][] { new int[]{4, 1}, new int[]{1, 2} }));\n}",
                None,
            ),
            ("assertEquals(5, s.solution(4, 3, new int[][]{{4, 1}, {1, 2}}));", Some("5")),
            ("int m = 4, n = 3;\nvector<vector<int>> puddles = {{4, 1}, {1, 2}};", None),
            ("int m = 4, n = 3; int puddles[2][2] = {{4, 1}, {1, 2}};", None),
            ("cout << solution(4, 3, vector<vector<int>>{{4, 1}, {1, 2}}) << endl;", None),
            ("solution(4, 3, arrayOf(intArrayOf(4, 1), intArrayOf(1, 2)))", None),
            ("solution(4, 3, List.of(List.of(4, 1), List.of(1, 2)))", None),
            ("assert_eq!(solution(4, 3, vec![vec![4, 1], vec![1, 2]]), 5);", Some("5")),
            ("solution(4, 3, [][]int{{4, 1}, {1, 2}})", None),
            ("solution(4, 3, new int[,] {{4, 1}, {1, 2}})", None),
            ("expect(solution(4, 3, [[4, 1], [1, 2]])).toBe(5);", Some("5")),
            ("{\"m\": 4, \"n\": 3, \"puddles\": [[4, 1], [1, 2]], \"answer\": 5}", Some("5")),
            (
                "테스트 1\n입력값 〉\t4, 3, [[4, 1], [1, 2]]\n기댓값 〉\t5\n실행 결과 〉\t실행한 결괏값 7이 기댓값 5과 다릅니다.",
                Some("5"),
            ),
            ("４，３，［［４，１］，［１，２］］", None),
        ],
    );
}

#[test]
fn puddles_drawn() {
    check(
        puddles(),
        &[
            ("3 4\n...#\n#...\n....", None),
            ("Sample Input 1\nCopy\n3 4\n...#\n#...\n....\nSample Output 1\nCopy\n5", Some("5")),
            ("入力例 1\n3 4\n...#\n#...\n....\n出力例 1\n5", Some("5")),
            ("...*\n*...\n....\n5", Some("5")),
            (". . . #\n# . . .\n. . . .", None),
            ("# 3 4\n# ...#\n# #...\n# ....", None),
            ("// ...#\n// #...\n// ....", None),
            ("3 4 ...# #... ....", None),
            ("n = 3, m = 4\n...#\n#...\n....", None),
            ("0\t0\t0\t1\n1\t0\t0\t0\n0\t0\t0\t0", None),
        ],
    );
}

#[test]
fn leetcode_forms_switch_the_modulus_off() {
    check(
        puddles().with_modulus(false).unwrap(),
        &[
            (
                "Example 1:\n\nInput: obstacleGrid = [[0,0,0,1],[1,0,0,0],[0,0,0,0]]\nOutput: 5\nExplanation: There are 2 obstacles in the 3x4 grid.",
                Some("5"),
            ),
            ("int[][] grid = {{0,0,0,1},{1,0,0,0},{0,0,0,0}};", None),
        ],
    );
    let open = Board::new(Problem::Puddles, 2, 5, vec![0; 10]).unwrap();
    check(
        open.clone().with_modulus(false).unwrap(),
        &[
            ("Input: m = 2, n = 5\nOutput: 5", Some("5")),
            ("n = 5\nm = 2", None),
            ("print(Solution().uniquePaths(2, 5))", None),
            ("2\n5", None),
        ],
    );
    check(
        open,
        &[
            ("5, 2, []", None),
            ("5, 2, [[]] # 5", Some("5")),
            ("solution(5, 2, new int[0][0])", None),
            ("solution(5, 2, {})", None),
            ("solution(5, 2, emptyArray())", None),
            ("m = 5\nn = 2\npuddles = []", None),
            ("puddles = []\nm = 5\nn = 2", None),
            ("{\"puddles\": [], \"m\": 5, \"n\": 2}", None),
        ],
    );
}

#[test]
fn square_boards() {
    check(
        Board::new(Problem::Jump, 3, 3, vec![1, 2, 1, 2, 1, 1, 1, 1, 0]).unwrap(),
        &[
            ("3\n1 2 1\n2 1 1\n1 1 0", None),
            ("3\r1 2 1\r2 1 1\r1 1 0\r", None),
            ("3\u{2028}1\u{a0}2\u{2003}1\u{2028}2\u{200b} 1 1\u{2028}1 1 0", None),
            ("3\n121\n211\n110\n2", Some("2")),
            ("121\n211\n110", None),
            ("3 121 211 110", None),
            ("3 1 2 1 2 1 1 1 1 0", None),
            ("3\n1 2 1 2 1 1 1 1 0", None),
            ("N = 3\n1 2 1\n2 1 1\n1 1 0", None),
            ("3 # N\n1 2 1 // first row\n2 1 1\n1 1 0", None),
            ("1\n3\n1 2 1\n2 1 1\n1 1 0", None),
            ("# 1890\n3\n1 2 1\n2 1 1\n1 1 0", None),
            ("[백준] 1890번 점프 (실버 1)\n2024-03-01\n\n3\n1 2 1\n2 1 1\n1 1 0\n\n답: 2", Some("2")),
            (
                "시간 제한\t메모리 제한\n1 초\t128 MB\n예제 입력 1 \n3\n1 2 1\n2 1 1\n1 1 0\n예제 출력 1 \n2\n힌트",
                Some("2"),
            ),
            ("Input: 3\n1 2 1\n2 1 1\n1 1 0\nOutput: 7\nExpected: 2", Some("2")),
            ("```text\n3\n1 2 1\n2 1 1\n1 1 0\n```\n**Output**\n```\n2\n```", Some("2")),
            ("> 3\n> 1 2 1\n> 2 1 1\n> 1 1 0\n> \n> ans 2", Some("2")),
            ("/*\n * 3\n * 1 2 1\n * 2 1 1\n * 1 1 0\n */", None),
            ("'''\n3\n1 2 1\n2 1 1\n1 1 0\n=> 2\n'''", Some("2")),
            ("const input = `3\n1 2 1\n2 1 1\n1 1 0`.trim();", None),
            ("text = \"3\\n1 2 1\\n2 1 1\\n1 1 0\\n\"", None),
            ("n = 3\nboard = [[1, 2, 1],\n         [2, 1, 1],\n         [1, 1, 0]]", None),
            ("int[][] map = new int[][]{{1,2,1},{2,1,1},{1,1,0}};", None),
            ("[1, 2, 1]\n[2, 1, 1]\n[1, 1, 0]", None),
            ("[[1. 2. 1.]\n [2. 1. 1.]\n [1. 1. 0.]]", None),
            ("[\"121\", \"211\", \"110\"]", None),
            ("[['1', '2', '1'], ['2', '1', '1'], ['1', '1', '0']]", None),
            ("| a | b | c |\n|---|---|---|\n| 1 | 2 | 1 |\n| 2 | 1 | 1 |\n| 1 | 1 | 0 |", None),
            ("sep=;\n\"3\";;\n\"1\";\"2\";\"1\"\n\"2\";\"1\";\"1\"\n\"1\";\"1\";\"0\"\n;;", None),
            ("1 2 1\n\n2 1 1\n\n1 1 0", None),
            ("1 2 1\n2 1 1\n\n1 1 0\n\n2", Some("2")),
        ],
    );
}

#[test]
fn rectangles() {
    check(
        Board::new(Problem::Candy, 3, 2, vec![10, 0, 7, 100, 5, 6]).unwrap(),
        &[
            ("3 2\n10 0\n7 100\n5 6\n123", Some("123")),
            ("10 0\n7 100\n5 6", None),
            ("3 2 10 0 7 100 5 6", None),
            ("\t3\t2\t\n\t10\t0\t\n\t7\t100\t\n\t5\t6\t\n", None),
            ("N, M = 3, 2\ncandy = [[10, 0], [7, 100], [5, 6]]", None),
            ("3 2\n10 0\n7 100\n5 6\n정답은 1,234개", Some("1234")),
        ],
    );
    check(
        Board::new(Problem::Candy, 3, 1, vec![4, 5, 6]).unwrap(),
        &[("3 1\n4\n5\n6\n\n15", Some("15")), ("4\n5\n6", None)],
    );
    check(Board::new(Problem::Candy, 1, 3, vec![40, 50, 6]).unwrap(), &[("40 50 6", None)]);
}

#[test]
fn several_boards_keep_their_own_answers() {
    let listed = |problem, text| {
        let first = read(problem, text).unwrap();
        let describe = |it: &puddlejump::Reading| {
            format!("{}x{}={}", it.board.rows(), it.board.cols(), it.expected.as_deref().unwrap_or("?"))
        };
        std::iter::once(&first).chain(&first.others).map(describe).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(listed(Problem::Puddles, "4\t3\t[[2, 2]]\t4\n2\t5\t[]\t5"), "3x4=4 5x2=5");
    assert_eq!(listed(Problem::Puddles, "4, 3, []\n2, 5, [[1, 2]]"), "3x4=? 5x2=?");
    assert_eq!(listed(Problem::Puddles, "4\n3\n[]\n2\n5\n[]"), "3x4=? 5x2=?");
    assert_eq!(listed(Problem::Puddles, "tests = [(4, 3, [], 10), (2, 5, [[1, 2]], 1)]"), "3x4=10 5x2=1");
    assert_eq!(
        listed(Problem::Puddles, "Input: m = 2, n = 5\nOutput: 5\nInput: m = 4, n = 2\nOutput: 4"),
        "2x5=5 4x2=4"
    );
    assert_eq!(listed(Problem::Pipe, "2\n0 0\n0 0\n3\n0 0 0\n0 0 0\n0 0 0\n1"), "2x2=? 3x3=1");
    assert_eq!(listed(Problem::Pipe, "3\n000\n000\n000\n\n1\n\n3\n010\n000\n000\n\n0"), "3x3=1 3x3=0");
    assert_eq!(listed(Problem::Pipe, "000\n000\n000\n\n010\n000\n000"), "3x3=? 3x3=?");
    assert_eq!(listed(Problem::Candy, "1 3\n1 2 3\n답 6\n2 2\n1 2\n3 4\n답 8"), "1x3=6 2x2=8");
    assert_eq!(listed(Problem::Candy, "2 2\n1 2\n3 4\n\n1 3\n1 2 3"), "2x2=? 1x3=?");
}
