class Solution {
  public int longestPalindromeSubseq(String s) {
    int n = s.length();
    int[] dp = new int[n];
    for (int i = n - 1; i >= 0; i--) { // @:i
      int diag = 0;
      dp[i] = 1; // @start
      for (int j = i + 1; j < n; j++) { // @:j
      // @wrongWay for (int j = n - 1; j > i; j--) {
        int below = dp[j];
        if (s.charAt(i) == s.charAt(j)) // @pull.match
          dp[j] = j > i + 1 ? diag + 2 : 2; // @pull.match
        else
          dp[j] = Math.max(below, dp[j-1]); // @pull.mismatch
        diag = below;
      }
    }
    return dp[n-1]; // @last
  }
}
