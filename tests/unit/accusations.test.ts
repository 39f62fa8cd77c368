// Wrong programs whose table is not at fault, or may not be.
import { expect, test } from "vitest";
import { loadEveryPart, loadTools, problemOfJudge, RecordingsHandle, readText, recordingTasks } from "../../www/engine";
import { recorded } from "../mutants/running";

await Promise.all([loadTools(), loadEveryPart()]);

const GRID = "Array.from({ length: a.length + 1 }, () => Array(b.length + 1).fill(0))";
const common = (table) => `const dp = ${table};
  for (let i = 1; i <= a.length; i++) for (let j = 1; j <= b.length; j++)
    dp[i][j] = a[i - 1] === b[j - 1] ? dp[i - 1][j - 1] + 1 : Math.max(dp[i - 1][j], dp[i][j - 1]);`;

test.each([
  [
    "a letter too many",
    "leetcode-1143",
    '"a", "a"',
    `function longestCommonSubsequence(a, b) { a += "."; b += ".";
    ${common(GRID)}
    return dp[a.length][b.length]; }`,
  ],
  [
    "rows that are one list",
    "leetcode-1143",
    '"aa", "aa"',
    `function longestCommonSubsequence(a, b) { a += "a";
    ${common("Array(a.length + 1).fill(Array(b.length + 1).fill(0))")}
    return dp[a.length][b.length] + 1; }`,
  ],
  [
    "another problem's table",
    "leetcode-72",
    '"ab", "ba"',
    `function minDistance(a, b) {
    ${common(GRID)}
    return Math.max(a.length, b.length) - dp[a.length][b.length]; }`,
  ],
  [
    "entries that end exactly there",
    "leetcode-198",
    "[1, 0]",
    `function rob(nums) { const dp = [...nums];
    for (let i = 2; i < nums.length; i++) dp[i] += Math.max(dp[i - 2], dp[i - 3] ?? 0);
    return dp[nums.length - 1]; }`,
  ],
  [
    "a stand-in for infinity that is returned",
    "leetcode-322",
    "[2], 1",
    `function coinChange(coins, amount) {
    const dp = Array(amount + 1).fill(amount + 1);
    dp[0] = 0;
    for (const coin of coins) for (let x = coin; x <= amount; x++) dp[x] = Math.min(dp[x], dp[x - coin] + 1);
    return dp[amount]; }`,
  ],
  [
    "no modulus",
    "programmers-42898",
    "18, 18, []",
    `function solution(m, n, puddles) {
    const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
    dp[0][1] = 1;
    for (let r = 1; r <= n; r++) for (let c = 1; c <= m; c++)
      if (!puddles.some(([x, y]) => x === c && y === r)) dp[r][c] = dp[r - 1][c] + dp[r][c - 1];
    return dp[n][m]; }`,
  ],
])("no write is accused for %s", async (_, judge, text, source) => {
  const { input } = readText(problemOfJudge(judge), text, judge);
  const { shown, probe } = recordingTasks(input);
  const handle = new RecordingsHandle(input, await recorded(source, shown), await recorded(source, probe));
  handle.show(0, "");
  expect([handle.showcase().offer.name, handle.showcase().comparison?.firstWrong]).toEqual(["dp", undefined]);
});
