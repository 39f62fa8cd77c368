// Right solutions to every problem, laid out in the ways that learners lay them out.
//
// `opening` reads the input and begins the function; each layout is the rest of its body. `draw` makes an input that the
// judge could send, without the engine's generators. In a rolling layout, `i` tells the row.

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const json = (...values) => values.map((value) => JSON.stringify(value)).join(", ");
const lines = (...rows) => `${rows.map((row) => [row].flat().join(" ")).join("\n")}\n`;
const word = (pick, least) => times(pick(least, 8), () => "abc"[pick(0, 2)]).join("");
const matrix = (rows, cols, make) => times(rows, (row) => times(cols, (col) => make(row, col)));
const table = (rows, cols, fill = 0) =>
  `const dp = Array.from({ length: ${rows} }, () => Array(${cols}).fill(${fill}));`;

/** For a judge that sends numbers on standard input. */
const reading = (
  names,
  more = "",
) => `console.log(String(solve(require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number))));
function solve([${names}, ...rest]) {
const rows = (count, width) => Array.from({ length: count }, (_, at) => rest.slice(at * width, (at + 1) * width));
${more}`;

export const SOLUTIONS = {
  "leetcode-70": {
    opening: "function climbStairs(n) {",
    draw: (pick) => json(pick(1, 30)),
    padded: `const dp = Array(n + 2).fill(0);
      dp[1] = 1;
      dp[2] = 2;
      for (let i = 3; i <= n; i++) dp[i] = dp[i - 1] + dp[i - 2];
      return dp[n];`,
    "with an idle first entry": `const dp = [];
      dp[0] = 0;
      dp[1] = 1;
      dp[2] = 2;
      for (let i = 3; i <= n; i++) dp[i] = dp[i - 1] + dp[i - 2];
      return dp[n];`,
    pushing: `const dp = Array(n + 2).fill(0);
      dp[0] = 1;
      for (let i = 0; i < n; i++) {
        dp[i + 1] += dp[i];
        dp[i + 2] += dp[i];
      }
      return dp[n];`,
  },
  "boj-1463": {
    opening: reading("n"),
    draw: (pick) => lines(pick(1, 200)),
    padded: `const dp = Array(n + 1).fill(0);
      for (let i = 2; i <= n; i++) {
        dp[i] = dp[i - 1] + 1;
        if (i % 2 === 0) dp[i] = Math.min(dp[i], dp[i / 2] + 1);
        if (i % 3 === 0) dp[i] = Math.min(dp[i], dp[i / 3] + 1);
      }
      return dp[n];`,
  },
  "atcoder-dp-a": {
    opening: reading("n", "const h = rest;"),
    draw: (pick, n = pick(2, 9)) =>
      lines(
        n,
        times(n, () => pick(1, 50)),
      ),
    plain: `const dp = Array(n).fill(0);
      dp[1] = Math.abs(h[1] - h[0]);
      for (let i = 2; i < n; i++)
        dp[i] = Math.min(dp[i - 1] + Math.abs(h[i] - h[i - 1]), dp[i - 2] + Math.abs(h[i] - h[i - 2]));
      return dp[n - 1];`,
    reversed: `const dp = Array(n).fill(0);
      dp[n - 2] = Math.abs(h[n - 1] - h[n - 2]);
      for (let i = n - 3; i >= 0; i--)
        dp[i] = Math.min(dp[i + 1] + Math.abs(h[i] - h[i + 1]), dp[i + 2] + Math.abs(h[i] - h[i + 2]));
      return dp[0];`,
  },
  "boj-2579": {
    opening: reading("n", "const s = [0, ...rest, 0];"),
    draw: (pick, n = pick(1, 9)) => lines(n, ...times(n, () => pick(1, 50))),
    padded: `const dp = Array(n + 2).fill(0);
      dp[1] = s[1];
      dp[2] = s[1] + s[2];
      for (let i = 3; i <= n; i++) dp[i] = Math.max(dp[i - 2], dp[i - 3] + s[i - 1]) + s[i];
      return dp[n];`,
    unpadded: `const dp = Array(n + 2).fill(0);
      dp[0] = s[1];
      dp[1] = s[1] + s[2];
      dp[2] = Math.max(s[1], s[2]) + s[3];
      for (let i = 3; i < n; i++) dp[i] = Math.max(dp[i - 2], dp[i - 3] + s[i]) + s[i + 1];
      return dp[n - 1];`,
  },
  "leetcode-198": {
    opening: "function rob(nums) { const n = nums.length;",
    draw: (pick) => json(times(pick(1, 9), () => pick(0, 30))),
    padded: `const dp = Array(n + 1).fill(0);
      dp[1] = nums[0];
      for (let i = 2; i <= n; i++) dp[i] = Math.max(dp[i - 1], dp[i - 2] + nums[i - 1]);
      return dp[n];`,
    reversed: `const dp = Array(n + 2).fill(0);
      for (let i = n - 1; i >= 0; i--) dp[i] = Math.max(dp[i + 1], dp[i + 2] + nums[i]);
      return dp[0];`,
  },
  "leetcode-53": {
    opening: "function maxSubArray(nums) { const n = nums.length;",
    draw: (pick) => json(times(pick(1, 9), () => pick(-20, 20))),
    plain: `const dp = Array(n).fill(0);
      dp[0] = nums[0];
      for (let i = 1; i < n; i++) dp[i] = Math.max(nums[i], dp[i - 1] + nums[i]);
      return Math.max(...dp);`,
    "in place": `for (let i = 1; i < n; i++) if (nums[i - 1] > 0) nums[i] += nums[i - 1];
      return Math.max(...nums);`,
  },
  "leetcode-300": {
    opening: "function lengthOfLIS(a) { const n = a.length;",
    draw: (pick) => json(times(pick(1, 9), () => pick(-3, 8))),
    plain: `const dp = Array(n).fill(1);
      for (let i = 1; i < n; i++)
        for (let j = 0; j < i; j++) if (a[j] < a[i]) dp[i] = Math.max(dp[i], dp[j] + 1);
      return Math.max(...dp);`,
    reversed: `const dp = Array(n).fill(1);
      for (let i = n - 2; i >= 0; i--)
        for (let j = i + 1; j < n; j++) if (a[i] < a[j]) dp[i] = Math.max(dp[i], dp[j] + 1);
      return Math.max(...dp);`,
  },
  "leetcode-63": {
    opening: "function uniquePathsWithObstacles(g) { const [n, m] = [g.length, g[0].length];",
    draw: (pick) => json(matrix(pick(1, 6), pick(1, 6), () => Number(pick(0, 6) === 0))),
    padded: `${table("n + 1", "m + 1")}
      dp[0][1] = 1;
      for (let i = 1; i <= n; i++)
        for (let j = 1; j <= m; j++) if (g[i - 1][j - 1] === 0) dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
      return dp[n][m];`,
    transposed: `${table("m + 1", "n + 1")}
      dp[1][0] = 1;
      for (let x = 1; x <= m; x++)
        for (let y = 1; y <= n; y++) dp[x][y] = g[y - 1][x - 1] === 1 ? 0 : dp[x - 1][y] + dp[x][y - 1];
      return dp[m][n];`,
    rolling: `const dp = Array(m).fill(0);
      dp[0] = 1;
      for (let i = 0; i < n; i++)
        for (let j = 0; j < m; j++) {
          if (g[i][j] === 1) dp[j] = 0;
          else if (j > 0) dp[j] += dp[j - 1];
        }
      return dp[m - 1];`,
    reversed: `${table("n + 1", "m + 1")}
      dp[n][m - 1] = 1;
      for (let i = n - 1; i >= 0; i--)
        for (let j = m - 1; j >= 0; j--) dp[i][j] = g[i][j] === 1 ? 0 : dp[i + 1][j] + dp[i][j + 1];
      return dp[0][0];`,
  },
  "leetcode-64": {
    opening: "function minPathSum(g) { const [n, m] = [g.length, g[0].length];",
    draw: (pick) => json(matrix(pick(1, 5), pick(1, 5), () => pick(0, 20))),
    "in place": `for (let j = 1; j < m; j++) g[0][j] += g[0][j - 1];
      for (let i = 1; i < n; i++) g[i][0] += g[i - 1][0];
      for (let i = 1; i < n; i++)
        for (let j = 1; j < m; j++) g[i][j] += Math.min(g[i - 1][j], g[i][j - 1]);
      return g[n - 1][m - 1];`,
    rolling: `const dp = Array(m + 1).fill(Infinity);
      dp[1] = 0;
      for (let i = 0; i < n; i++)
        for (let j = 1; j <= m; j++) dp[j] = Math.min(dp[j], dp[j - 1]) + g[i][j - 1];
      return dp[m];`,
    reversed: `${table("n + 1", "m + 1", "Infinity")}
      dp[n][m - 1] = 0;
      for (let i = n - 1; i >= 0; i--)
        for (let j = m - 1; j >= 0; j--) dp[i][j] = g[i][j] + Math.min(dp[i + 1][j], dp[i][j + 1]);
      return dp[0][0];`,
  },
  "boj-11048": {
    opening: reading("n, m", "const a = rows(n, m);"),
    draw: (pick, n = pick(1, 5), m = pick(1, 5)) => lines([n, m], ...matrix(n, m, () => pick(0, 20))),
    padded: `${table("n + 1", "m + 1")}
      for (let i = 1; i <= n; i++)
        for (let j = 1; j <= m; j++) dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]) + a[i - 1][j - 1];
      return dp[n][m];`,
    transposed: `${table("m + 1", "n + 1")}
      for (let x = 1; x <= m; x++)
        for (let y = 1; y <= n; y++) dp[x][y] = Math.max(dp[x - 1][y], dp[x][y - 1]) + a[y - 1][x - 1];
      return dp[m][n];`,
  },
  "boj-1890": {
    opening: reading("n", "const a = rows(n, n);"),
    draw: (pick, n = pick(4, 7)) =>
      lines(n, ...matrix(n, n, (row, col) => (row + col === 2 * n - 2 ? 0 : pick(0, 9) % 4))),
    pushing: `${table("n", "n", "0n")}
      dp[0][0] = 1n;
      for (let i = 0; i < n; i++)
        for (let j = 0; j < n; j++) {
          const d = a[i][j];
          if (d === 0) continue;
          if (i + d < n) dp[i + d][j] += dp[i][j];
          if (j + d < n) dp[i][j + d] += dp[i][j];
        }
      return dp[n - 1][n - 1];`,
    reversed: `${table("n + 9", "n + 9", "0n")}
      dp[n - 1][n - 1] = 1n;
      for (let i = n - 1; i >= 0; i--)
        for (let j = n - 1; j >= 0; j--) {
          const d = a[i][j];
          if (d > 0) dp[i][j] = dp[i + d][j] + dp[i][j + d];
        }
      return dp[0][0];`,
  },
  "boj-1149": {
    opening: reading("n", "const a = rows(n, 3);"),
    draw: (pick, n = pick(2, 6)) => lines(n, ...matrix(n, 3, () => pick(1, 30))),
    "in place": `for (let i = 1; i < n; i++) {
        a[i][0] += Math.min(a[i - 1][1], a[i - 1][2]);
        a[i][1] += Math.min(a[i - 1][0], a[i - 1][2]);
        a[i][2] += Math.min(a[i - 1][0], a[i - 1][1]);
      }
      return Math.min(...a[n - 1]);`,
    transposed: `${table("3", "n + 1")}
      for (let i = 1; i <= n; i++)
        for (let c = 0; c < 3; c++) dp[c][i] = a[i - 1][c] + Math.min(dp[(c + 1) % 3][i - 1], dp[(c + 2) % 3][i - 1]);
      return Math.min(dp[0][n], dp[1][n], dp[2][n]);`,
  },
  "programmers-43105": {
    opening: "function solution(t) { const n = t.length;",
    draw: (pick) => json(times(pick(1, 6), (row) => times(row + 1, () => pick(0, 30)))),
    padded: `${table("n + 1", "n + 1")}
      for (let i = 1; i <= n; i++)
        for (let j = 1; j <= i; j++) dp[i][j] = t[i - 1][j - 1] + Math.max(dp[i - 1][j - 1], dp[i - 1][j]);
      return Math.max(...dp[n]);`,
    "reversed in place": `for (let i = n - 2; i >= 0; i--)
        for (let j = 0; j <= i; j++) t[i][j] += Math.max(t[i + 1][j], t[i + 1][j + 1]);
      return t[0][0];`,
    "reversed rolling": `const dp = Array(n + 1).fill(0);
      for (let i = n - 1; i >= 0; i--)
        for (let j = 0; j <= i; j++) dp[j] = t[i][j] + Math.max(dp[j], dp[j + 1]);
      return dp[0];`,
  },
  "programmers-12905": {
    opening: `function solution(b) { const [n, m] = [b.length, b[0].length];
      const area = (rows) => rows.reduce((most, row) => Math.max(most, ...row), 0) ** 2;`,
    draw: (pick) => json(matrix(pick(1, 6), pick(1, 6), () => Number(pick(0, 4) > 0))),
    "in place": `for (let i = 1; i < n; i++)
        for (let j = 1; j < m; j++) if (b[i][j] === 1) b[i][j] = Math.min(b[i - 1][j], b[i][j - 1], b[i - 1][j - 1]) + 1;
      return area(b);`,
    padded: `${table("n + 1", "m + 1")}
      for (let i = 1; i <= n; i++)
        for (let j = 1; j <= m; j++)
          if (b[i - 1][j - 1] === 1) dp[i][j] = Math.min(dp[i - 1][j], dp[i][j - 1], dp[i - 1][j - 1]) + 1;
      return area(dp);`,
  },
  "boj-17069": {
    opening: reading("n", "const a = rows(n, n);"),
    draw: (pick, n = pick(3, 7)) =>
      lines(n, ...matrix(n, n, (row, col) => Number((row > 0 || col > 1) && pick(0, 9) === 0))),
    plain: `const dp = a.map((row) => row.map(() => [0, 0, 0]));
      dp[0][1][0] = 1;
      for (let j = 2; j < n; j++) if (a[0][j] === 0) dp[0][j][0] = dp[0][j - 1][0];
      for (let i = 1; i < n; i++)
        for (let j = 2; j < n; j++) {
          if (a[i][j] === 1) continue;
          dp[i][j][0] = dp[i][j - 1][0] + dp[i][j - 1][2];
          dp[i][j][1] = dp[i - 1][j][1] + dp[i - 1][j][2];
          if (a[i - 1][j] === 0 && a[i][j - 1] === 0) dp[i][j][2] = dp[i - 1][j - 1][0] + dp[i - 1][j - 1][1] + dp[i - 1][j - 1][2];
        }
      return dp[n - 1][n - 1].reduce((sum, count) => sum + count);`,
  },
  "boj-1520": {
    opening: reading("n, m", "const h = rows(n, m);"),
    draw: (pick, n = pick(1, 5), m = pick(1, 5)) =>
      lines([n, m], ...matrix(n, m, (row, col) => 40 - 3 * (row + col) + pick(0, 7))),
    "reversed memo": `${table("n", "m", "-1")}
      dp[n - 1][m - 1] = 1;
      function go(r, c) {
        if (dp[r][c] !== -1) return dp[r][c];
        let ways = 0;
        for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
          if (y >= 0 && y < n && x >= 0 && x < m && h[y][x] < h[r][c]) ways += go(y, x);
        dp[r][c] = ways;
        return ways;
      }
      return go(0, 0);`,
  },
  "leetcode-322": {
    opening: "function coinChange(coins, amount) {",
    draw: (pick) => json([...new Set(times(pick(1, 4), () => pick(1, 9)))], pick(0, 25)),
    plain: `const dp = Array(amount + 1).fill(Infinity);
      dp[0] = 0;
      for (let x = 1; x <= amount; x++)
        for (const coin of coins) if (coin <= x) dp[x] = Math.min(dp[x], dp[x - coin] + 1);
      return dp[amount] === Infinity ? -1 : dp[amount];`,
    "coin by coin": `const dp = Array(amount + 1).fill(10001);
      dp[0] = 0;
      for (const coin of coins)
        for (let x = coin; x <= amount; x++) dp[x] = Math.min(dp[x], dp[x - coin] + 1);
      return dp[amount] > 10000 ? -1 : dp[amount];`,
  },
  "leetcode-518": {
    opening: "function change(amount, coins) { const n = coins.length;",
    draw: (pick) => json(pick(0, 20), [...new Set(times(pick(1, 4), () => pick(1, 9)))]),
    padded: `${table("n + 1", "amount + 1")}
      dp[0][0] = 1;
      for (let i = 1; i <= n; i++)
        for (let x = 0; x <= amount; x++) dp[i][x] = dp[i - 1][x] + (x >= coins[i - 1] ? dp[i][x - coins[i - 1]] : 0);
      return dp[n][amount];`,
    rolling: `const dp = Array(amount + 1).fill(0);
      dp[0] = 1;
      for (let i = 0; i < n; i++)
        for (let x = coins[i]; x <= amount; x++) dp[x] += dp[x - coins[i]];
      return dp[amount];`,
  },
  "boj-12865": {
    opening: reading("n, k", "const [w, v] = [0, 1].map((at) => rows(n, 2).map((item) => item[at]));"),
    draw: (pick, n = pick(1, 5)) => lines([n, pick(1, 14)], ...times(n, () => [pick(1, 7), pick(0, 20)])),
    padded: `${table("n + 1", "k + 1")}
      for (let i = 1; i <= n; i++)
        for (let c = 1; c <= k; c++) {
          if (c < w[i - 1]) dp[i][c] = dp[i - 1][c];
          else dp[i][c] = Math.max(dp[i - 1][c], dp[i - 1][c - w[i - 1]] + v[i - 1]);
        }
      return dp[n][k];`,
    transposed: `${table("k + 1", "n + 1")}
      for (let c = 1; c <= k; c++)
        for (let i = 1; i <= n; i++) {
          dp[c][i] = dp[c][i - 1];
          if (w[i - 1] <= c) dp[c][i] = Math.max(dp[c][i], dp[c - w[i - 1]][i - 1] + v[i - 1]);
        }
      return dp[k][n];`,
    rolling: `const dp = Array(k + 1).fill(0);
      for (let i = 0; i < n; i++)
        for (let c = k; c >= w[i]; c--) dp[c] = Math.max(dp[c], dp[c - w[i]] + v[i]);
      return dp[k];`,
  },
  "leetcode-1143": {
    opening: "function longestCommonSubsequence(a, b) { const [n, m] = [a.length, b.length];",
    draw: (pick) => json(word(pick, 1), word(pick, 1)),
    transposed: `${table("m + 1", "n + 1")}
      for (let j = 1; j <= m; j++)
        for (let i = 1; i <= n; i++)
          dp[j][i] = a[i - 1] === b[j - 1] ? dp[j - 1][i - 1] + 1 : Math.max(dp[j - 1][i], dp[j][i - 1]);
      return dp[m][n];`,
    reversed: `${table("n + 1", "m + 1")}
      for (let i = n - 1; i >= 0; i--)
        for (let j = m - 1; j >= 0; j--)
          dp[i][j] = a[i] === b[j] ? dp[i + 1][j + 1] + 1 : Math.max(dp[i + 1][j], dp[i][j + 1]);
      return dp[0][0];`,
    rolling: `let [prev, cur] = [Array(m + 1).fill(0), Array(m + 1).fill(0)];
      for (let i = 1; i <= n; i++) {
        for (let j = 1; j <= m; j++) cur[j] = a[i - 1] === b[j - 1] ? prev[j - 1] + 1 : Math.max(prev[j], cur[j - 1]);
        [prev, cur] = [cur, prev];
      }
      return prev[m];`,
  },
  "leetcode-72": {
    opening: "function minDistance(a, b) { const [n, m] = [a.length, b.length];",
    draw: (pick) => json(word(pick, 0), word(pick, 0)),
    padded: `${table("n + 1", "m + 1")}
      for (let i = 0; i <= n; i++) dp[i][0] = i;
      for (let j = 0; j <= m; j++) dp[0][j] = j;
      for (let i = 1; i <= n; i++)
        for (let j = 1; j <= m; j++)
          dp[i][j] = a[i - 1] === b[j - 1] ? dp[i - 1][j - 1] : 1 + Math.min(dp[i - 1][j - 1], dp[i - 1][j], dp[i][j - 1]);
      return dp[n][m];`,
    rolling: `let prev = Array.from({ length: m + 1 }, (_, at) => at);
      for (let i = 1; i <= n; i++) {
        const cur = Array(m + 1).fill(0);
        cur[0] = i;
        for (let j = 1; j <= m; j++)
          cur[j] = a[i - 1] === b[j - 1] ? prev[j - 1] : 1 + Math.min(prev[j - 1], prev[j], cur[j - 1]);
        prev = cur;
      }
      return prev[m];`,
  },
  "leetcode-516": {
    opening: "function longestPalindromeSubseq(s) { const n = s.length;",
    draw: (pick) => json(word(pick, 1)),
    "from the last row": `${table("n", "n")}
      for (let i = n - 1; i >= 0; i--) {
        dp[i][i] = 1;
        for (let j = i + 1; j < n; j++) dp[i][j] = s[i] === s[j] ? dp[i + 1][j - 1] + 2 : Math.max(dp[i + 1][j], dp[i][j - 1]);
      }
      return dp[0][n - 1];`,
    transposed: `${table("n", "n")}
      for (let j = 0; j < n; j++) {
        dp[j][j] = 1;
        for (let i = j - 1; i >= 0; i--) dp[j][i] = s[i] === s[j] ? dp[j - 1][i + 1] + 2 : Math.max(dp[j][i + 1], dp[j - 1][i]);
      }
      return dp[n - 1][0];`,
  },
  "boj-11049": {
    opening: reading("n", "const p = [rest[0], ...rows(n, 2).map((sides) => sides[1])];"),
    draw: (pick, sides = times(pick(2, 7), () => pick(1, 12))) =>
      lines(sides.length - 1, ...sides.slice(1).map((side, at) => [sides[at], side])),
    padded: `${table("n + 1", "n + 1")}
      for (let gap = 1; gap < n; gap++)
        for (let i = 1; i <= n - gap; i++) {
          const j = i + gap;
          dp[i][j] = Infinity;
          for (let k = i; k < j; k++) dp[i][j] = Math.min(dp[i][j], dp[i][k] + dp[k + 1][j] + p[i - 1] * p[k] * p[j]);
        }
      return dp[1][n];`,
  },
};
