// Solutions in the styles that people keep them. `table` is the variable to replay, and `says` must be in the result.
const RIGHT = /Your table is right/;

export const JAVASCRIPT = [
  {
    name: "an arrow function, with the modulus only at the end",
    problem: "puddles",
    source: `const solution = (m, n, puddles) => {
  const dp = Array.from({ length: n + 1 }, () => new Array(m + 1).fill(0))
  dp[1][1] = 1
  for (let i = 1; i <= n; i++)
    for (let j = 1; j <= m; j++)
      if (!puddles.some(([x, y]) => x === j && y === i)) dp[i][j] += dp[i - 1][j] + dp[i][j - 1]
  return dp[n][m] % 1000000007
}
console.log(solution(4, 3, [[2, 2]]))`,
    verdict: "wrong",
    table: "dp",
    suspects: ["late-modulus-float"],
    says: [/first wrong (write|entry)/],
  },
  {
    name: "two rows that take turns, with swapped coordinates",
    problem: "puddles",
    source: `function solution(m, n, puddles) {
  var wet = new Set(puddles.map(String)), prev = new Array(m + 1).fill(0);
  prev[1] = 1;
  for (var r = 1; r <= n; r++) {
    var cur = [0];
    for (var c = 1; c <= m; c++) cur.push(wet.has(r + "," + c) ? 0 : (prev[c] + cur[c - 1]) % 1000000007);
    prev = cur;
  }
  return prev[m];
}`,
    verdict: "wrong",
    table: "prev, a row for each turn",
    suspects: ["swapped-xy"],
    says: [/first wrong (write|entry)/, /one row, used again/],
  },
  {
    name: "a Map with text keys, exported from a module",
    problem: "puddles",
    source: `export function solution(m, n, puddles) {
  const memo = new Map([["1-1", 1]]);
  for (const [x, y] of puddles) memo.set(y + "-" + x, 0);
  const count = (r, c) => {
    if (r < 1 || c < 1) return 0;
    const key = r + "-" + c;
    if (!memo.has(key)) memo.set(key, (count(r - 1, c) + count(r, c - 1)) % 1000000007);
    return memo.get(key);
  };
  return count(n, m);
}`,
    verdict: "pass",
    table: "memo",
    says: [RIGHT],
  },
  {
    name: "a platform switch, and a BigInt printed with its n",
    problem: "jump",
    source: `const path = require("path");
const file = process.platform === "linux" ? "/dev/stdin" : path.join(__dirname, "input.txt");
const [[N], ...map] = require("fs").readFileSync(file).toString().trim().split("\\n").map((l) => l.split(" ").map(Number));
const dp = map.map((row) => row.map(() => 0n));
dp[0][0] = 1n;
map.forEach((row, i) => row.forEach((k, j) => {
  if (!k) return;
  if (i + k < N) dp[i + k][j] += dp[i][j];
  if (j + k < N) dp[i][j + k] += dp[i][j];
}));
console.log(dp[N - 1][N - 1]);`,
    verdict: "wrong",
    table: "dp",
    says: [/prints \d+n/, /how you take the answer/],
  },
  {
    name: "readline, a solution of its own, and a flat array",
    problem: "jump",
    source: `const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const lines = [];
function solution([size, ...rows]) {
  const n = +size, ways = new BigUint64Array(n * n);
  ways[0] = 1n;
  rows.forEach((row, r) => {
    for (const [c, digit] of row.split(" ").map(Number).entries()) {
      if (digit && r + digit < n) ways[(r + digit) * n + c] += ways[r * n + c];
      if (digit && c + digit < n) ways[r * n + c + digit] += ways[r * n + c];
    }
  });
  return ways.at(-1).toString();
}
rl.on("line", (line) => {
  lines.push(line);
  if (lines.length > +lines[0]) rl.close();
}).on("close", () => {
  console.log(solution(lines));
  process.exit();
  console.log("never");
});`,
    verdict: "pass",
    table: "ways",
    says: [RIGHT],
  },
  {
    name: "for await, cells as objects, and a wall on the goal",
    problem: "pipe",
    source: `import { createInterface } from "node:readline";
const rows = [];
for await (const line of createInterface({ input: process.stdin })) rows.push(line.split(" ").map(Number));
const [n] = rows.shift();
const dp = rows.map((row) => row.map(() => ({ h: 0, v: 0, d: 0 })));
dp[0][1].h = 1;
rows[n - 1][n - 1] = 0;
for (let r = 0; r < n; r++) for (let c = 2; c < n; c++) {
  if (rows[r][c]) continue;
  dp[r][c].h = dp[r][c - 1].h + dp[r][c - 1].d;
  if (!r) continue;
  dp[r][c].v = dp[r - 1][c].v + dp[r - 1][c].d;
  const { h, v, d } = dp[r - 1][c - 1];
  if (!rows[r - 1][c] && !rows[r][c - 1]) dp[r][c].d = h + v + d;
}
const { h, v, d } = dp[n - 1][n - 1];
process.stdout.write(String(h + v + d));`,
    verdict: "wrong",
    table: "dp",
    suspects: ["wall-goal"],
    says: [/It leaves 1 in dp\[2\]\[2\]/],
  },
  {
    name: "an error inside an async function",
    problem: "pipe",
    source: `(async () => {
  const rows = require("fs").readFileSync(0, "utf8").split("\\n");
  console.log(rows[99].length);
})();`,
    verdict: "error",
    says: [/crashed at line 3/, /TypeError/],
  },
  {
    name: "greedy, from a local file",
    problem: "candy",
    source: `const [[n, m], ...a] = require("fs").readFileSync(__dirname + "/in.txt", "utf8").trim().split("\\n").map((l) => l.split(" ").map(Number));
let [r, c, sum] = [0, 0, a[0][0]];
while (r < n - 1 || c < m - 1) {
  if ((a[r + 1]?.[c] ?? -1) > (a[r][c + 1] ?? -1)) r++;
  else c++;
  sum += a[r][c];
}
console.log(sum);`,
    verdict: "wrong",
    suspects: ["greedy"],
    says: [/found no table/, /opens the file/],
  },
  {
    name: "a recursion through reduce that never stops at a 0",
    problem: "jump",
    source: `const [[n], ...a] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((l) => l.split(" ").map(Number));
const memo = a.map(() => []);
const go = (r, c) => r >= n || c >= n ? 0n : r + c === 2 * n - 2 ? 1n : memo[r][c] ??= [[1, 0], [0, 1]].reduce(
  (sum, [y, x]) => sum + go(r + y * a[r][c], c + x * a[r][c]), 0n);
console.log(String(go(0, 0)));`,
    verdict: "error",
    says: [/recursion goes too deep at line 4, on this input \(4 rows × 4 columns\)/],
  },
  {
    name: "a recursion through forEach, 1,999 calls deep",
    problem: "candy",
    source: `const [[n, m], ...a] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((l) => l.split(" ").map(Number));
const memo = a.map(() => new Int32Array(m).fill(-1)), moves = [[1, 0], [0, 1]];
function go(r, c) {
  if (memo[r][c] >= 0) return memo[r][c];
  let best = 0;
  moves.forEach(([y, x]) => {
    if (r + y < n && c + x < m) best = Math.max(best, go(r + y, c + x));
  });
  return (memo[r][c] = a[r][c] + best);
}
console.log(go(0, 0));`,
    verdict: "pass",
    table: "memo",
    says: [RIGHT],
  },
  {
    name: "a memo, 1,999 calls deep",
    problem: "candy",
    source: `let text = "";
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", () => {
  const [[n, m], ...a] = text.trim().split("\\n").map((line) => line.split(" ").map(Number));
  const memo = a.map((row) => row.map(() => -1));
  const go = (r, c) => {
    if (r >= n || c >= m) return 0;
    if (memo[r][c] === -1) memo[r][c] = a[r][c] + Math.max(go(r + 1, c), go(r, c + 1), go(r + 1, c + 1));
    return memo[r][c];
  };
  console.log(go(0, 0));
});`,
    verdict: "pass",
    table: "memo",
    says: [RIGHT, /filled from the other end/],
  },
  ...[
    "solve(require('fs').readFileSync(0));",
    "const all = Buffer.alloc(30000);\nsolve(all.subarray(0, require('fs').readSync(0, all)));",
    `const parts = [];
process.stdin.on("readable", () => { for (let part; (part = process.stdin.read()); ) parts.push(part); });
process.stdin.on("end", () => solve(Buffer.concat(parts)));`,
  ].map((reading) => ({
    name: `input as bytes: ${reading}`,
    problem: "jump",
    source: `${reading}
function solve(bytes) {
  const [n, ...a] = bytes.reduce((all, byte, at) => {
    if (byte >= 48) all.push((bytes[at - 1] >= 48 ? all.pop() * 10 : 0) + byte - 48);
    return all;
  }, []);
  const ways = a.map((_, at) => BigInt(at === 0));
  a.forEach((d, at) => {
    if (d && (at % n) + d < n) ways[at + d] += ways[at];
    if (d && at + d * n < n * n) ways[at + d * n] += ways[at];
  });
  console.log(String(ways.at(-1)));
}`,
    verdict: "pass",
    table: "ways",
    says: [RIGHT],
  })),
  {
    name: "a Buffer taken for a string",
    problem: "jump",
    source: "const lines = require('fs').readFileSync(0).split('\\n');",
    verdict: "error",
    says: [/crashed at line 1/],
  },
  {
    name: "a read left of the first column, which spreads NaN",
    problem: "puddles",
    source: `const solution = (m, n, puddles) => {
  const ways = [...Array(n)].map(() => Array(m).fill(1));
  for (let at = 1; at < m * n; at++) {
    const [y, x] = [Math.floor(at / m), at % m];
    ways[y][x] = puddles.some((it) => it + "" === [x + 1, y + 1] + "") ? 0 : ((y && ways[y - 1][x]) + ways[y][x - 1]) % 1000000007;
  }
  return ways[n - 1][m - 1];
};`,
    verdict: "wrong",
    table: "ways",
    says: [/line 5. It leaves NaN in ways\[1\]\[0\], and 1 is right/],
  },
  {
    name: "a table that is right, and an answer read from the wrong cell",
    problem: "puddles",
    source: `function solution(m, n, puddles) {
  const ways = [...Array(n + 2)].map(() => Array(m + 2).fill(0));
  ways[0][1] = 1;
  for (let y = 1; y <= n; y++) for (let x = 1; x <= m; x++) {
    if (!puddles.some(([a, b]) => a === x && b === y)) ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1000000007;
  }
  return ways[n + 1][m + 1];
}`,
    verdict: "wrong",
    table: "ways",
    says: [/No cell that feeds the answer is wrong/],
  },
  {
    name: "LeetCode's var, which overwrites its argument",
    problem: "minpath",
    source: `/**
 * @param {number[][]} grid
 * @return {number}
 */
var minPathSum = function(grid) {
  for (let r = 0; r < grid.length; r++) for (let c = 0; c < grid[0].length; c++) {
    if (r || c) grid[r][c] += Math.min(r ? grid[r - 1][c] : Infinity, c ? grid[r][c - 1] : Infinity);
  }
  return grid.at(-1).at(-1);
};`,
    verdict: "pass",
    table: "grid",
    says: [RIGHT],
  },
  {
    name: "a function of another name",
    problem: "minpath",
    source: "const solution = (grid) => 0;",
    verdict: "error",
    says: [/We found no minPathSum\(grid\) to call/],
  },
  {
    name: "a method that calls itself 2,000 deep, with a memo on this",
    problem: "lcs",
    source: `class Solution {
  longestCommonSubsequence(a, b) {
    this.memo = Array.from({ length: a.length + 1 }, () => Array(b.length + 1).fill(-1));
    return this.go(a, b, a.length, b.length);
  }
  go(a, b, i, j) {
    if (i === 0 || j === 0) return 0;
    if (this.memo[i][j] >= 0) return this.memo[i][j];
    if (a[i - 1] === b[j - 1]) return (this.memo[i][j] = this.go(a, b, i - 1, j - 1) + 1);
    return (this.memo[i][j] = Math.max(this.go(a, b, i - 1, j), this.go(a, b, i, j - 1)));
  }
}`,
    verdict: "pass",
    table: "this.memo",
    says: [RIGHT, /LeetCode 1143/],
  },
  {
    name: "an arrow function that starts again after a mismatch",
    problem: "lcs",
    source: `const longestCommonSubsequence = (a, b) => {
  const dp = Array.from({ length: a.length + 1 }, () => Array(b.length + 1).fill(0));
  for (let i = 1; i <= a.length; i++) for (let j = 1; j <= b.length; j++) {
    dp[i][j] = a[i - 1] === b[j - 1] ? dp[i - 1][j - 1] + 1 : 0;
  }
  return Math.max(...dp.map((row) => Math.max(...row)));
};`,
    verdict: "wrong",
    table: "dp",
    suspects: ["substring"],
    says: [/unbroken run/],
  },
];
