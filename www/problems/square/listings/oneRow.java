class Solution {
  public int solution(int[][] board) {
    int n = board.length, m = board[0].length;
    int[] dp = board[0].clone(); // @start
    int side = 0;
    for (int c = 0; c < m; c++) side = Math.max(side, dp[c]);
    for (int r = 1; r < n; r++) { // @:r
      int diag = dp[0];
      dp[0] = board[r][0]; // @start
      side = Math.max(side, dp[0]);
      for (int c = 1; c < m; c++) { // @:c
      // @wrongWay for (int c = m - 1; c >= 1; c--) {
        int above = dp[c];
        int least = Math.min(above, dp[c-1]); // @pull
        if (board[r][c] == 0) dp[c] = 0; // @start.zero
        else dp[c] = 1 + Math.min(least, diag); // @pull
        diag = above;
        side = Math.max(side, dp[c]);
      }
    }
    return side * side; // @last
  }
}
