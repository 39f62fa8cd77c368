class Solution {
  int[][] grid;
  Integer[][] memo;

  int go(int r, int c) { // @enter.first @:r @:c
    if (r < 1 || c < 1) return Integer.MAX_VALUE;
    if (memo[r][c] != null) return memo[r][c]; // @hit
    int best = 0; // @arrive
    if (r > 1 || c > 1) {
      int up = go(r - 1, c); // @enter.down
      int left = go(r, c - 1); // @enter.right
      best = Math.min(up, left); // @return
    }
    return memo[r][c] = grid[r-1][c-1] + best; // @return @arrive
  }

  public int minPathSum(int[][] grid) {
    this.grid = grid;
    int n = grid.length, m = grid[0].length;
    memo = new Integer[n + 1][m + 1];
    return go(n, m); // @total
  }
}
