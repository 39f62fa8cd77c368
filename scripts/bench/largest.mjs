// Each problem at the largest size that is replayed of those that its judges send, or more where that is tiny,
// with the loop that a learner would write.
// A `plain` function is sent to the page as text, so it uses nothing from outside itself but `table`.

/** @param {number} rows @param {number} cols @param {number} value @returns {any} */
export function table(rows, cols, value) {
  return Array.from({ length: rows }, () => Array(cols).fill(value));
}

let seed = 1;

/** The same on every run. @param {number} least @param {number} most */
function between(least, most) {
  seed = (seed * 48271) % 2147483647;
  return least + (seed % (most - least + 1));
}

/** @template T @param {number} length @param {(index: number) => T} make */
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
/** @param {number} length @param {number} least @param {number} most */
const numbers = (length, least, most) => many(length, () => between(least, most));
/** @param {number} length @param {string} first */
const word = (length, first) => String.fromCharCode(...numbers(length, 0, 25).map((at) => first.charCodeAt(0) + at));
/** @param {...(number | string)[]} rows */
const lines = (...rows) => rows.map((row) => row.join(" ")).join("\n");

/**
 * @typedef {object} Largest
 * @property {string} problem
 * @property {string} judge
 * @property {string} size
 * @property {any} data What `plain` is given.
 * @property {(data: any) => string} text
 * @property {(data: any) => number} plain
 * @property {number} [repeats] For a table that takes less than the clock can tell.
 */

/** @type {Largest[]} */
export const LARGEST = [
  {
    problem: "lcs",
    judge: "boj-9251",
    size: "1,000×1,000",
    data: [word(1000, "A"), word(1000, "A")],
    text: (words) => words.join("\n"),
    plain: ([a, b]) => {
      const dp = table(a.length + 1, b.length + 1, 0);
      for (let i = 1; i <= a.length; i++) {
        for (let j = 1; j <= b.length; j++) {
          dp[i][j] = a[i - 1] === b[j - 1] ? dp[i - 1][j - 1] + 1 : Math.max(dp[i - 1][j], dp[i][j - 1]);
        }
      }
      return dp[a.length][b.length];
    },
  },
  {
    problem: "chain",
    judge: "boj-11049",
    size: "500",
    data: numbers(501, 1, 100),
    text: JSON.stringify,
    plain: (sides) => {
      const count = sides.length - 1;
      const dp = table(count, count, 0);
      for (let gap = 1; gap < count; gap++) {
        for (let i = 0, j = gap; j < count; i++, j++) {
          let best = Number.POSITIVE_INFINITY;
          for (let k = i; k < j; k++)
            best = Math.min(best, dp[i][k] + dp[k + 1][j] + sides[i] * sides[k + 1] * sides[j + 1]);
          dp[i][j] = best;
        }
      }
      return dp[0][count - 1];
    },
  },
  {
    problem: "minpath",
    judge: "leetcode-64",
    size: "1,000×1,000",
    data: many(1000, () => numbers(1000, 0, 200)),
    text: JSON.stringify,
    plain: (grid) => {
      const [rows, cols] = [grid.length, grid[0].length];
      const dp = table(rows + 1, cols + 1, 1e9);
      dp[0][1] = 0;
      for (let r = 1; r <= rows; r++) {
        for (let c = 1; c <= cols; c++) dp[r][c] = grid[r - 1][c - 1] + Math.min(dp[r - 1][c], dp[r][c - 1]);
      }
      return dp[rows][cols];
    },
  },
  {
    problem: "steps",
    judge: "cses-1633",
    size: "1,000,000",
    data: 1_000_000,
    text: String,
    plain: (n) => {
      const dp = Array(n + 1).fill(0);
      dp[0] = 1;
      for (let i = 1; i <= n; i++) {
        for (let step = 1; step <= 6 && step <= i; step++) dp[i] = (dp[i] + dp[i - step]) % 1_000_000_007;
      }
      return dp[n];
    },
  },
  {
    problem: "frog",
    judge: "atcoder-dp-b",
    size: "100,000 by 100",
    data: numbers(100_000, 1, 10_000),
    text: (heights) => lines([heights.length, 100], heights),
    plain: (heights) => {
      const dp = Array(heights.length).fill(Number.POSITIVE_INFINITY);
      dp[0] = 0;
      for (let i = 1; i < heights.length; i++) {
        for (let j = Math.max(0, i - 100); j < i; j++)
          dp[i] = Math.min(dp[i], dp[j] + Math.abs(heights[i] - heights[j]));
      }
      return dp.at(-1);
    },
  },
  {
    problem: "stairs",
    judge: "boj-2579",
    size: "100,000",
    repeats: 10,
    data: numbers(100_000, 1, 10_000),
    text: (scores) => [scores.length, ...scores].join("\n"),
    plain: (scores) => {
      const dp = Array(scores.length + 1).fill(0);
      dp[1] = scores[0];
      dp[2] = scores[0] + scores[1];
      for (let i = 3; i <= scores.length; i++) dp[i] = scores[i - 1] + Math.max(dp[i - 2], dp[i - 3] + scores[i - 2]);
      return dp.at(-1);
    },
  },
  {
    problem: "robber",
    judge: "programmers-42897",
    size: "1,000,000",
    data: numbers(1_000_000, 0, 1000),
    text: JSON.stringify,
    plain: (money) => {
      const n = money.length;
      const [early, late] = [Array(n).fill(0), Array(n).fill(0)];
      early[0] = money[0];
      early[1] = Math.max(money[0], money[1]);
      late[1] = money[1];
      for (let i = 2; i < n; i++) {
        early[i] = Math.max(early[i - 1], early[i - 2] + money[i]);
        late[i] = Math.max(late[i - 1], late[i - 2] + money[i]);
      }
      return Math.max(early[n - 2], late[n - 1]);
    },
  },
  {
    problem: "rgb",
    judge: "programmers-12913",
    size: "100,000×4",
    data: many(100_000, () => numbers(4, 1, 100)),
    text: JSON.stringify,
    plain: (land) => {
      const dp = table(land.length + 1, 4, 0);
      for (let r = 1; r <= land.length; r++) {
        for (let c = 0; c < 4; c++) {
          for (let other = 0; other < 4; other++) {
            if (other !== c) dp[r][c] = Math.max(dp[r][c], dp[r - 1][other] + land[r - 1][c]);
          }
        }
      }
      return Math.max(...dp[land.length]);
    },
  },
  {
    problem: "triangle",
    judge: "programmers-43105",
    size: "1,000",
    data: many(1000, (row) => numbers(row + 1, 0, 9999)),
    text: JSON.stringify,
    plain: (rows) => {
      const dp = /** @type {any} */ (Array.from({ length: rows.length + 1 }, (_, r) => Array(r + 2).fill(0)));
      for (let r = 1; r <= rows.length; r++) {
        for (let c = 1; c <= r; c++) dp[r][c] = rows[r - 1][c - 1] + Math.max(dp[r - 1][c - 1], dp[r - 1][c]);
      }
      return Math.max(...dp[rows.length]);
    },
  },
  {
    problem: "lis",
    judge: "leetcode-300",
    size: "2,500",
    data: numbers(2500, -10_000, 10_000),
    text: JSON.stringify,
    plain: (nums) => {
      const dp = Array(nums.length).fill(1);
      for (let i = 0; i < nums.length; i++) {
        for (let j = 0; j < i; j++) if (nums[j] < nums[i]) dp[i] = Math.max(dp[i], dp[j] + 1);
      }
      return Math.max(...dp);
    },
  },
  {
    problem: "edit",
    judge: "cses-1639",
    size: "3,463×3,463",
    data: [word(3463, "A"), word(3463, "A")],
    text: (words) => words.join("\n"),
    plain: ([a, b]) => {
      const dp = table(a.length + 1, b.length + 1, 0);
      for (let i = 0; i <= a.length; i++) {
        for (let j = 0; j <= b.length; j++) {
          if (i === 0 || j === 0) dp[i][j] = i + j;
          else if (a[i - 1] === b[j - 1]) dp[i][j] = dp[i - 1][j - 1];
          else dp[i][j] = 1 + Math.min(dp[i - 1][j], dp[i][j - 1], dp[i - 1][j - 1]);
        }
      }
      return dp[a.length][b.length];
    },
  },
  {
    problem: "knapsack",
    judge: "boj-12865",
    size: "100×100,000",
    data: many(100, () => [between(1, 5000), between(0, 1000)]),
    text: (items) => lines([items.length, 100_000], ...items),
    plain: (items) => {
      const room = 100_000;
      const dp = table(items.length + 1, room + 1, 0);
      for (let i = 1; i <= items.length; i++) {
        const [w, v] = items[i - 1];
        for (let x = 0; x <= room; x++) dp[i][x] = w > x ? dp[i - 1][x] : Math.max(dp[i - 1][x], dp[i - 1][x - w] + v);
      }
      return dp[items.length][room];
    },
  },
  {
    problem: "coinways",
    judge: "cses-1636",
    size: "100×100,000",
    data: many(100, (index) => 1 + 7 * index),
    text: (coins) => lines([coins.length, 100_000], coins),
    plain: (coins) => {
      const amount = 100_000;
      const dp = table(coins.length + 1, amount + 1, 0);
      dp[0][0] = 1;
      for (let i = 1; i <= coins.length; i++) {
        const coin = coins[i - 1];
        for (let x = 0; x <= amount; x++) dp[i][x] = (dp[i - 1][x] + (coin > x ? 0 : dp[i][x - coin])) % 1_000_000_007;
      }
      return dp[coins.length][amount];
    },
  },
  {
    problem: "mincoins",
    judge: "cses-1634",
    size: "1,000,000 by 100",
    data: many(100, (index) => 1 + 7 * index),
    text: (coins) => lines([coins.length, 1_000_000], coins),
    plain: (coins) => {
      const amount = 1_000_000;
      const dp = Array(amount + 1).fill(1e9);
      dp[0] = 0;
      for (let x = 1; x <= amount; x++) {
        for (const coin of coins) if (coin <= x) dp[x] = Math.min(dp[x], dp[x - coin] + 1);
      }
      return dp[amount];
    },
  },
  {
    problem: "palindrome",
    judge: "leetcode-516",
    size: "1,000",
    data: word(1000, "a"),
    text: String,
    plain: (s) => {
      const dp = table(s.length, s.length, 0);
      for (let gap = 0; gap < s.length; gap++) {
        for (let i = 0, j = gap; j < s.length; i++, j++) {
          if (gap === 0) dp[i][j] = 1;
          else dp[i][j] = s[i] === s[j] ? dp[i + 1][j - 1] + 2 : Math.max(dp[i + 1][j], dp[i][j - 1]);
        }
      }
      return dp[0][s.length - 1];
    },
  },
  {
    problem: "square",
    judge: "programmers-12905",
    size: "1,000×1,000",
    data: many(1000, () => many(1000, () => Number(between(0, 19) > 0))),
    text: JSON.stringify,
    plain: (board) => {
      const dp = table(board.length + 1, board[0].length + 1, 0);
      let side = 0;
      for (let r = 1; r <= board.length; r++) {
        for (let c = 1; c <= board[0].length; c++) {
          if (board[r - 1][c - 1]) dp[r][c] = 1 + Math.min(dp[r - 1][c], dp[r][c - 1], dp[r - 1][c - 1]);
          side = Math.max(side, dp[r][c]);
        }
      }
      return side * side;
    },
  },
  {
    problem: "downhill",
    judge: "boj-1520",
    size: "500×500",
    data: many(500, (r) => many(500, (c) => (Math.min(r, c) === 0 || r === 499 ? 10_000 - r - c : between(1, 9000)))),
    text: (heights) => lines([500, 500], ...heights),
    plain: (heights) => {
      const [rows, cols] = [heights.length, heights[0].length];
      const order = Array.from({ length: rows * cols }, (_, at) => at);
      const flat = heights.flat();
      order.sort((a, b) => flat[b] - flat[a]);
      const dp = Array(rows * cols).fill(0);
      dp[0] = 1;
      for (const at of order) {
        const neighbours = [at - cols, at + cols, at % cols > 0 ? at - 1 : -1, (at + 1) % cols > 0 ? at + 1 : -1];
        for (const from of neighbours) if (from >= 0 && from < flat.length && flat[from] > flat[at]) dp[at] += dp[from];
      }
      return dp.at(-1);
    },
  },
  {
    problem: "makeone",
    judge: "boj-1463",
    size: "1,000,000",
    data: 1_000_000,
    text: String,
    plain: (n) => {
      const dp = Array(n + 1).fill(0);
      for (let x = 2; x <= n; x++) {
        dp[x] = dp[x - 1] + 1;
        if (x % 2 === 0) dp[x] = Math.min(dp[x], dp[x / 2] + 1);
        if (x % 3 === 0) dp[x] = Math.min(dp[x], dp[x / 3] + 1);
      }
      return dp[n];
    },
  },
  {
    problem: "kadane",
    judge: "leetcode-53",
    size: "100,000",
    repeats: 10,
    data: numbers(100_000, -10_000, 10_000),
    text: JSON.stringify,
    plain: (nums) => {
      const dp = Array(nums.length).fill(nums[0]);
      let best = dp[0];
      for (let i = 1; i < nums.length; i++) {
        dp[i] = Math.max(nums[i], dp[i - 1] + nums[i]);
        best = Math.max(best, dp[i]);
      }
      return best;
    },
  },
];
