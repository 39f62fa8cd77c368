class Solution {
  public int minDistance(String word1, String word2) {
    int n = word1.length(), m = word2.length();
    int[] dp = new int[m + 1];
    for (int j = 0; j <= m; j++) dp[j] = j; // @start
    for (int i = 1; i <= n; i++) { // @:i
      int diag = dp[0];
      dp[0] = i; // @start
      for (int j = 1; j <= m; j++) { // @:j
      // @wrongWay for (int j = m; j >= 1; j--) {
        int above = dp[j];
        if (word1.charAt(i-1) == word2.charAt(j-1)) { // @pull.match
          dp[j] = diag; // @pull.match
        } else {
          int least = Math.min(above, dp[j-1]); // @pull.mismatch
          dp[j] = 1 + Math.min(diag, least); // @pull.mismatch
        }
        diag = above;
      }
    }
    return dp[m]; // @last
  }
}
