class Solution {
  public int climbStairs(int n) {
    int longest = 2;
    long[] dp = new long[n + 1];
    dp[0] = 1; // @start
    for (int i = 1; i <= n; i++) { // @:i
      long ways = 0;
      for (int step = 1; step <= longest; step++) { // @pull
        if (step <= i) ways += dp[i-step]; // @pull
      }
      dp[i] = ways; // @pull
    }
    return (int) dp[n]; // @last
  }
}
