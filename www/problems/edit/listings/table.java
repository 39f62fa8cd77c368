class Solution {
  public int minDistance(String word1, String word2) {
    char[] a = word1.toCharArray();
    char[] b = word2.toCharArray();
    int n = a.length;
    int m = b.length;
    int[][] dp = new int[n + 1][m + 1];
    for (int i = 0; i <= n; i++) { // @:i
      for (int j = 0; j <= m; j++) { // @:j
        if (i == 0 || j == 0) { // @start
          dp[i][j] = i + j; // @start
        } else if (a[i-1] == b[j-1]) { // @pull.match
          dp[i][j] = dp[i-1][j-1]; // @pull.match
        } else {
          int least = dp[i-1][j-1]; // @pull.mismatch
          least = Math.min(least, dp[i-1][j]); // @pull.mismatch
          least = Math.min(least, dp[i][j-1]); // @pull.mismatch
          dp[i][j] = 1 + least; // @pull.mismatch
        }
      }
    }
    return dp[n][m]; // @last
  }
}
