class Solution {
  public int minPathSum(int[][] grid) {
    int n = grid.length, m = grid[0].length;
    int[] dp = new int[m + 1];
    java.util.Arrays.fill(dp, 1_000_000_000);
    dp[1] = grid[0][0]; // @start
    for (int r = 1; r <= n; r++) { // @:r
      for (int c = 1; c <= m; c++) { // @:c
      // @wrongWay for (int c = m; c >= 1; c--) {
        if (r == 1 && c == 1) continue;
        int cost = grid[r-1][c-1]; // @:cost
        dp[c] = cost + Math.min(dp[c], dp[c-1]); // @pull
      }
    }
    return dp[m]; // @last
  }
}
