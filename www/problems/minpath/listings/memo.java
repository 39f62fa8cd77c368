class Solution {
  int n, m;
  int[][] grid;
  Integer[][] memo;

  int go(int r, int c) { // @enter.first @:r @:c
    if (r > n || c > m) return Integer.MAX_VALUE;
    if (memo[r][c] != null) return memo[r][c]; // @hit
    int best = 0; // @arrive
    if (r < n || c < m) {
      int right = go(r, c + 1); // @enter.right
      int down = go(r + 1, c); // @enter.down
      best = Math.min(right, down); // @return
    }
    return memo[r][c] = grid[r-1][c-1] + best; // @return @arrive
  }

  public int minPathSum(int[][] grid) {
    this.grid = grid;
    n = grid.length;
    m = grid[0].length;
    memo = new Integer[n + 1][m + 1];
    return go(1, 1); // @total
  }
}
