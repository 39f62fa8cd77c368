// Runs the built `puddlejump check` with real compilers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check, expectCheck, listing, needs, scratch } from "./check/command.mjs";
import "./check/arguments.mjs";
import "./check/calls.mjs";
import "./check/judges.mjs";
import "./check/links.mjs";
import "./check/processes.mjs";
import "./check/systems.mjs";

for (const [extension, tool] of [
  ["java", "javac"],
  ["cpp", "g++"],
]) {
  for (const problem of ["puddles", "jump", "pipe", "candy"]) {
    test(`the ${extension} listing for ${problem} passes`, needs(tool), () => {
      const { stderr } = expectCheck(
        problem,
        `a.${extension}`,
        listing(`${problem}/table.${extension}`),
        0,
        /passes all \d{3} inputs/,
      );
      assert.match(stderr, /Input 201 of/);
    });
  }
}

test("Java, with a package, a Korean class, a local file and int counts", needs("javac"), () => {
  const source = `package 알고리즘.week3;
import java.io.*;
import java.util.*;
public class BOJ_1890_점프 {
  public static void main(String[] args) throws IOException {
    System.setIn(new FileInputStream("src/week3/" + "input.txt"));
    System.out.println(new BOJ_1890_점프().solution(new Scanner(System.in)));
  }
  int solution(Scanner in) {
    int n = in.nextInt(), dp[][] = new int[n + 9][n + 9];
    dp[0][0] = 1;
    for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
      int d = in.nextInt();
      if (d > 0) { dp[r + d][c] += dp[r][c]; dp[r][c + d] += dp[r][c]; }
    }
    return dp[n - 1][n - 1];
  }
}`;
  expectCheck(
    "jump",
    "풀이 1.java",
    source,
    1,
    /input \(18 rows × 18 columns\)/,
    /Expected: 2333606220\nGot: -1961361076/,
    /opens the file “src\/week3\/input.txt”/,
  );
});

test("Java, with a main beside a solution that crashes, and one that does not compile", needs("javac"), () => {
  const source = `public class Road {
  public static void main(String[] args) { throw new Error(); }
  private static long solution(int m, int n, int[][] puddles) {
    return puddles[0][0];
  }
}`;
  expectCheck(
    "puddles",
    "Road.java",
    source.replace("puddles[0][0]", "puddles[99][0]"),
    1,
    /crashed at line 4/,
    /ArrayIndexOutOfBounds/,
  );
  expectCheck("puddles", "Road.java", source.replace("return", "retrun"), 1, /does not compile: see line 4/);
  expectCheck(
    "puddles",
    "Road.java",
    source.replace("solution", "solve"),
    1,
    /found no solution\(m, n, puddles\) to call/,
  );
});

test("Java, with a class called Launcher whose own thread crashes", needs("javac"), () => {
  const source = `public class Launcher {
  public static void main(String[] args) {
    new Thread(null, () -> System.out.println(args[0]), "", 1 << 26).start();
  }
}`;
  expectCheck("pipe", "Launcher.java", source, 1, /crashed at line 3/);
});

test("C++, with a large table on the stack and a global called index; and out of memory", needs("g++"), () => {
  const source = `#include <iostream>
int index;
int main() {
  volatile long long best[1500][1500];
  int n, m;
  std::cin >> n >> m;
  for (int r = 0; r <= n; r++) for (int c = 0; c <= m; c++) {
    best[r][c] = r * c && std::cin >> index ? index + std::max(+best[r - 1][c], +best[r][c - 1]) : 0;
  }
  std::cout << best[n][m];
}`;
  expectCheck("candy", "a.cpp", source, 0);
  const greedy = "#include <vector>\nint main() { for (;;) new std::vector<char>(1ul << 32); }";
  expectCheck("candy", "a.cpp", greedy, 1, /out of memory/);
});

test("C++, with freopen or ifstream, and with a main beside its solution", needs("g++"), () => {
  const greedy = (opening) => `#include <bits/stdc++.h>
using namespace std;
int main() { ${opening}; int n, m, a, best = 0; cin >> n >> m; while (cin >> a) best = max(best, a); cout << best; }`;
  for (const opening of ['freopen("D:\\\\in.txt", "r", stdin)', 'ifstream cin("in.txt")']) {
    expectCheck("candy", "a.cpp", greedy(opening), 1, /^(1 2\n1 1|2 1\n1\n1)$/m, /opens the file “.*in.txt”/);
  }
  const swapped = `${listing("puddles/table.cpp").replace("wet[p[1]][p[0]] = 1", "if (p[0] <= n && p[1] <= m) wet[p[0]][p[1]] = 1")}int main() { return 3; }`;
  const { stdout } = expectCheck("puddles", "a.cpp", swapped, 1, /^1, 3, \[\[1, 2\]\]$|^3, 1, \[\[2, 1\]\]$/m);
  assert.match(stdout, /file:\/\/\S+puddlejump\.html#v=1&problem=puddles&board=\dx\d\.\S+&expect=1&tab=debug/);
  expectCheck(
    "pipe",
    "a.cpp",
    '#include <cstdio>\nint main() { for (;;) puts("\\033[2J"); }',
    1,
    /printed far more/,
    /^\P{Cc}*(\n\P{Cc}*)*$/u,
  );
});

test("a C++ crash has its line", needs("g++"), () => {
  for (const [line, words] of [
    ["volatile int *nowhere = 0; return *nowhere;", /crashed at line 3.*SIGSEGV/s],
    ["return std::vector<int>(2).at(depth + 2);", /crashed at line 3.*SIGABRT/s],
    ["volatile int kept = depth; return go(depth + 1) + kept;", /recursion goes too deep at line 3/],
  ]) {
    expectCheck(
      "pipe",
      "a.cpp",
      `#include <vector>\nint go(int depth) {\n${line}\n}\nint main() { return go(0); }`,
      1,
      words,
    );
  }
});

test("Python: wrong, slow, and short of a module", needs("python3"), () => {
  expectCheck(
    "puddles",
    "a.py",
    listing("puddles/memo.py").replace(" % 1_000_000_007", ""),
    1,
    /input \(1\d rows × 1\d columns\)/,
    /modulus/,
  );
  expectCheck(
    "jump",
    "a.py",
    `import sys\nsys.stdin = open("in.txt")\n${listing("jump/search.py")}`,
    1,
    /Too slow/,
    /opens the file/,
  );
  expectCheck("jump", "a.py", "import no_such_module", 2, /no no_such_module here/);
});

test("Python: a search passes 17070 with a warning, and a table or a memo with none", needs("python3"), () => {
  const tested = (method) => check(["pipe", `www/problems/pipe/listings/${method}.py`, "--judge", "17070"]);
  const search = tested("search");
  assert.equal(search.status, 0);
  assert.match(search.stdout, /passes all.*try every route.*Baekjoon 17070 states a limit of one second/s);
  for (const method of ["table", "memo"]) {
    const { status, stdout } = tested(method);
    assert.equal(status, 0);
    assert.doesNotMatch(stdout, /every route/);
  }
});

test("Python: only descriptor 0 holds the input", needs("python3"), () => {
  const source = `import os
reading, writing = os.pipe()
os.write(writing, b"-7")
print(os.read(reading, 9).decode() + os.read(0, 1).decode())`;
  expectCheck("chain", "a.py", source, 1, /^Got: -71$/m);
});

test("JavaScript: right, and crashing", () => {
  expectCheck("pipe", "a.js", listing("pipe/table.js").replace("readFileSync(0", 'readFileSync("/dev/stdin"'), 0);
  expectCheck(
    "puddles",
    "a.js",
    "export const solution = (m, n, puddles) =>\n  puddles[99][0];",
    1,
    /crashed at line 2/,
  );
});

test("misuse and a missing compiler exit with 2 and name the cause", () => {
  const java = "www/problems/jump/listings/table.java";
  for (const [args, words, env] of [
    [[], /Name a problem and a file/],
    [["maze", java], /no problem called maze/],
    [["jump", "absent.py"], /no file at absent.py/],
    [["jump", "README.md"], /must end in/],
    [["jump", java, "--judge", "17070"], /takes boj-1890 or boj-3372/],
    [["jump", java, "--fast"], /--fast/],
    [["jump", java], /javac is not on PATH/, { PATH: scratch }],
  ]) {
    const { status, stderr } = check(args, env);
    assert.equal(status, 2);
    assert.match(stderr, words);
  }
  const { status, stdout } = check(["--help"]);
  assert.equal(status, 0);
  assert.match(stdout, /^Usage: puddlejump check/);
  assert.match(stdout, /^ {2}pipe +boj-17069; boj-17070$/m);
  assert.match(stdout, /^ {2}lcs +boj-9251; leetcode-1143, which calls longestCommonSubsequence\(text1, text2\)$/m);
});
