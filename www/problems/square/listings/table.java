class Solution {
  public int solution(int[][] board) {
    int n = board.length;
    int m = board[0].length;
    int[][] dp = new int[n][m];
    int side = 0;
    for (int r = 0; r < n; r++) { // @:r
      for (int c = 0; c < m; c++) { // @:c
        if (board[r][c] == 0 || r == 0 || c == 0) { // @start
          dp[r][c] = board[r][c]; // @start
        } else {
          int least = dp[r-1][c-1]; // @pull
          least = Math.min(least, dp[r-1][c]); // @pull
          least = Math.min(least, dp[r][c-1]); // @pull
          dp[r][c] = 1 + least; // @pull
        }
        side = Math.max(side, dp[r][c]);
      }
    }
    return side * side; // @last
  }
}
