//! Compiles and runs every listing that the Learn tab shows, and compares its answers with the engine's.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use puddlejump::{Board, Problem, Solution, read};

/// `puddles` is a function; these read `m n count x y x y ...` and call it.
const CALL_PYTHON: &str = "
m, n, _, *rest = map(int, input().split())
print(solution(m, n, [rest[at:at + 2] for at in range(0, len(rest), 2)]))";
const CALL_JAVASCRIPT: &str = "
const [m, n, count, ...rest] = require('fs').readFileSync(0, 'utf8').trim().split(' ').map(Number);
console.log(solution(m, n, Array.from({ length: count }, () => rest.splice(0, 2))));";
const CALL_JAVA: &str = "
public class Main { public static void main(String[] args) {
  java.util.Scanner in = new java.util.Scanner(System.in);
  int m = in.nextInt(), n = in.nextInt();
  int[][] puddles = new int[in.nextInt()][];
  for (int at = 0; at < puddles.length; at++) puddles[at] = new int[] { in.nextInt(), in.nextInt() };
  System.out.println(new Solution().solution(m, n, puddles));
} }";
const CALL_CPP: &str = "
#include <iostream>
int main() {
  int m, n, count;
  std::cin >> m >> n >> count;
  std::vector<std::vector<int>> puddles(count, std::vector<int>(2));
  for (auto& puddle : puddles) std::cin >> puddle[0] >> puddle[1];
  std::cout << solution(m, n, puddles);
}";

struct Language {
    extension: &'static str,
    call: &'static str,
    compile: &'static [&'static str],
    run: &'static [&'static str],
}

#[test]
fn python() {
    let python = Language { extension: "py", call: CALL_PYTHON, compile: &[], run: &["python3", "Main.py"] };
    ["table", "memo", "search"].into_iter().for_each(|method| check(&python, method));
}

#[test]
fn javascript() {
    check(
        &Language { extension: "js", call: CALL_JAVASCRIPT, compile: &[], run: &["node", "Main.js"] },
        "table",
    );
}

#[test]
fn java() {
    let compile = &["javac", "-Xlint:all", "-Werror", "Main.java"];
    check(
        &Language { extension: "java", call: CALL_JAVA, compile, run: &["java", "-cp", ".", "Main"] },
        "table",
    );
}

#[test]
fn cpp() {
    let compile = &["g++", "-std=c++17", "-Wall", "-Werror", "-o", "main", "Main.cpp"];
    check(&Language { extension: "cpp", call: CALL_CPP, compile, run: &["./main"] }, "table");
}

fn check(language: &Language, method: &str) {
    let tool = language.compile.first().unwrap_or(&language.run[0]);
    if Command::new(tool).arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "{tool} is missing");
        // Written past the test runner, which would keep a passing test's output to itself.
        let mut terminal = std::io::stderr();
        return writeln!(terminal, "\n*** SKIPPED the {method} listings: {tool} is missing ***").unwrap();
    }
    for problem in [Problem::Puddles, Problem::Jump, Problem::Pipe, Problem::Candy] {
        let name = format!("{}/{method}.{}", problem.id(), language.extension);
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(&name);
        let source = fs::read_to_string(format!("www/listings/{name}")).unwrap();
        let call = if problem == Problem::Puddles { language.call } else { "" };
        fs::create_dir_all(&folder).unwrap();
        // As on a judge, where a .js file is not a module.
        fs::write(folder.join("package.json"), "{}").unwrap();
        fs::write(folder.join(format!("Main.{}", language.extension)), source + call).unwrap();
        if !language.compile.is_empty() {
            output(&folder, language.compile, "");
        }
        for board in boards(problem, method != "search") {
            let (input, answer) = (input(&board), Solution::new(board).answer().digits);
            assert_eq!(output(&folder, language.run, &input), answer, "{name} on {input:.300}");
        }
    }
}

fn output(folder: &Path, command: &[&str], input: &str) -> String {
    fs::write(folder.join("input"), input).unwrap();
    let program = command[0].strip_prefix("./").map_or(command[0].into(), |name| folder.join(name));
    let stdin = Stdio::from(fs::File::open(folder.join("input")).unwrap());
    let done = Command::new(program).args(&command[1..]).current_dir(folder).stdin(stdin).output().unwrap();
    assert!(done.status.success(), "{command:?} in {folder:?}: {}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap().trim().to_owned()
}

fn input(board: &Board) -> String {
    let text = board.to_string();
    if board.problem() != Problem::Puddles {
        return text;
    }
    let numbers: Vec<&str> =
        text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    format!("{} {} {}", numbers[..2].join(" "), numbers.len() / 2 - 1, numbers[2..].join(" "))
}

/// The judge's sample, small seeded boards, and the largest that it can send.
fn boards(problem: Problem, with_largest: bool) -> Vec<Board> {
    let (sample, largest) = match problem {
        Problem::Puddles => ("4, 3, [[2, 2]]", 100),
        Problem::Jump => ("4\n2 3 3 1\n1 2 1 3\n1 2 3 1\n3 1 1 0", 100),
        Problem::Pipe => ("6\n000000\n010000\n000000\n000000\n000000\n000000", 32),
        _ => ("3 4\n1 2 3 4\n0 0 0 5\n9 8 7 6", 1000),
    };
    let is_square = matches!(problem, Problem::Jump | Problem::Pipe);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut seeded = |rows: u32, cols: u32| {
        let cols = if is_square { rows } else { cols };
        let value = |_| match problem {
            Problem::Candy => rng.u8(..=100),
            // Long jumps keep a large board's answer past 2^53 but under 2^63.
            Problem::Jump if rows == largest => [1, 2, 3, 3, 3, 3, 4, 4][rng.usize(..8)],
            Problem::Jump => [0, 1, 1, 1, 1, 1, 2, 2, 3][rng.usize(..9)],
            _ => u8::from(rng.u32(..rows * cols) < 3),
        };
        let mut cells: Vec<u8> = (0..rows * cols).map(value).collect();
        let last = cells.len() - 1;
        match problem {
            Problem::Puddles => (cells[0], cells[last]) = (0, 0),
            Problem::Jump => cells[last] = 0,
            Problem::Pipe => cells[..2].fill(0),
            _ => {}
        }
        Board::new(problem, rows, cols, cells).unwrap()
    };
    let mut boards = vec![read(problem, sample).unwrap().board];
    boards.extend([(4, 1), (5, 7), (6, 3), (7, 7), (8, 5), (8, 8)].map(|(rows, cols)| seeded(rows, cols)));
    if with_largest {
        let is_hard = |board: &Board| {
            let answer = Solution::new(board.clone()).answer().digits.parse::<i64>();
            answer.is_ok_and(|answer| answer > if problem == Problem::Jump { 1 << 53 } else { 0 })
        };
        boards.push((0..50).map(|_| seeded(largest, largest)).find(is_hard).unwrap());
    }
    boards
}
