// Each type of argument that a judge passes, in each language.
import { test } from "node:test";
import { expectCheck, needs } from "./command.mjs";

const TOOLS = { py: "python3", js: "node", java: "javac", cpp: "g++" };

/** A flat list, which comes after a number. */
const CHANGE = {
  py: `class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1): ways[total] += ways[total - coin]
        return ways[amount]`,
  js: `var change = function(amount, coins) {
  const ways = [1, ...Array(amount).fill(0)];
  for (const coin of coins) for (let total = coin; total <= amount; total++) ways[total] += ways[total - coin];
  return ways[amount];
};`,
  java: `class Solution {
  public int change(int amount, int[] coins) {
    int[] ways = new int[amount + 1];
    ways[0] = 1;
    for (int coin : coins) for (int total = coin; total <= amount; total++) ways[total] += ways[total - coin];
    return ways[amount];
  }
}`,
  cpp: `class Solution { public:
  int change(int amount, vector<int>& coins) {
    vector<unsigned> ways(amount + 1);
    ways[0] = 1;
    for (int coin : coins) for (int total = coin; total <= amount; total++) ways[total] += ways[total - coin];
    return ways[amount];
  }
};`,
};

/** Ragged lists with negative numbers, which Java gets boxed. */
const TRIANGLE = {
  py: `class Solution:
    def minimumTotal(self, rows):
        for r in reversed(range(len(rows) - 1)):
            for c in range(r + 1): rows[r][c] += min(rows[r + 1][c:c + 2])
        return rows[0][0]`,
  js: `var minimumTotal = (rows) =>
  rows.reduceRight((below, row) => row.map((own, c) => own + Math.min(below[c], below[c + 1])))[0];`,
  java: `class Solution {
  public int minimumTotal(List<List<Integer>> rows) {
    for (int r = rows.size() - 2; r >= 0; r--) for (int c = 0; c <= r; c++)
      rows.get(r).set(c, rows.get(r).get(c) + Math.min(rows.get(r + 1).get(c), rows.get(r + 1).get(c + 1)));
    return rows.get(0).get(0);
  }
}`,
  cpp: `class Solution { public:
  int minimumTotal(vector<vector<int>>& rows) {
    for (int r = (int) rows.size() - 2; r >= 0; r--) for (int c = 0; c <= r; c++)
      rows[r][c] += min(rows[r + 1][c], rows[r + 1][c + 1]);
    return rows[0][0];
  }
};`,
};

/** Cells that are the characters 0 and 1. */
const SQUARE = {
  py: `class Solution:
    def maximalSquare(self, matrix):
        side = defaultdict(int)
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                side[r, c] = 1 + min(side[r - 1, c], side[r, c - 1], side[r - 1, c - 1]) if cell == "1" else 0
        return max(side.values()) ** 2`,
  js: `var maximalSquare = function(matrix) {
  const side = Array.from({ length: matrix.length + 1 }, () => Array(matrix[0].length + 1).fill(0));
  matrix.forEach((row, r) => row.forEach((cell, c) => {
    if (cell === "1") side[r + 1][c + 1] = 1 + Math.min(side[r][c], side[r][c + 1], side[r + 1][c]);
  }));
  return Math.max(...side.map((row) => Math.max(...row))) ** 2;
};`,
  java: `class Solution {
  public int maximalSquare(char[][] matrix) {
    int best = 0, side[][] = new int[matrix.length + 1][matrix[0].length + 1];
    for (int r = 0; r < matrix.length; r++) for (int c = 0; c < matrix[0].length; c++) if (matrix[r][c] == '1')
      best = Math.max(best, side[r + 1][c + 1] = 1 + Math.min(side[r][c], Math.min(side[r][c + 1], side[r + 1][c])));
    return best * best;
  }
}`,
  cpp: `class Solution { public:
  int maximalSquare(vector<vector<char>>& matrix) {
    int best = 0;
    vector<vector<int>> side(matrix.size() + 1, vector<int>(matrix[0].size() + 1));
    for (int r = 0; r < matrix.size(); r++) for (int c = 0; c < matrix[0].size(); c++) if (matrix[r][c] == '1')
      best = max(best, side[r + 1][c + 1] = 1 + min({side[r][c], side[r][c + 1], side[r + 1][c]}));
    return best * best;
  }
};`,
};

for (const [extension, tool] of Object.entries(TOOLS)) {
  test(`${extension}: a list, ragged lists and a matrix of characters reach the function`, needs(tool), () => {
    const name = `a.${extension}`;
    expectCheck("coinways", name, CHANGE[extension], 0, /passes all.*LeetCode 518/);
    expectCheck("triangle", name, TRIANGLE[extension], 0, /passes all.*LeetCode 120/);
    expectCheck("square", name, SQUARE[extension], 0, /passes all.*LeetCode 221/);
  });
}
