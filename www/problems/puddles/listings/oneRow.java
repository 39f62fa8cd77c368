class Solution {
  public int solution(int m, int n,
                      int[][] puddles) {
    boolean[][] wet = new boolean[n + 1][m + 1];
    for (int[] p : puddles) wet[p[1]][p[0]] = true;
    int[] dp = new int[m + 1];
    dp[1] = 1; // @start
    for (int r = 1; r <= n; r++) { // @:r
      for (int c = 1; c <= m; c++) { // @:c
      // @wrongWay for (int c = m; c >= 1; c--) {
        if (wet[r][c]) dp[c] = 0; // @blocked
        else dp[c] = (dp[c] + dp[c-1]) % 1_000_000_007; // @pull
      }
    }
    return dp[m]; // @last
  }
}
