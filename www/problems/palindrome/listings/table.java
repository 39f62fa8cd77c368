class Solution {
  public int longestPalindromeSubseq(String s) {
    int n = s.length();
    int[][] dp = new int[n][n];
    for (int gap = 0; gap < n; gap++) { // @:gap
      for (int i = 0; i + gap < n; i++) { // @:i
        int j = i + gap; // @:j
        if (i == j) { // @start
          dp[i][j] = 1; // @start
        } else if (s.charAt(i) == s.charAt(j)) { // @pull.match
          dp[i][j] = dp[i+1][j-1] + 2; // @pull.match
        } else {
          int below = dp[i+1][j]; // @pull.mismatch
          dp[i][j] = Math.max(below, dp[i][j-1]); // @pull.mismatch
        }
      }
    }
    return dp[0][n-1]; // @last
  }
}
