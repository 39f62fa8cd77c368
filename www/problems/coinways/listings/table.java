class Solution {
  public int change(int amount, int[] coins) {
    int n = coins.length;
    int[][] dp = new int[n + 1][amount + 1]; // @start
    dp[0][0] = 1; // @start.first
    for (int i = 1; i <= n; i++) { // @:i
      int coin = coins[i-1]; // @:coin
      for (int x = 0; x <= amount; x++) { // @:x
        int ways = dp[i-1][x]; // @pull
        if (coin <= x) ways += dp[i][x-coin]; // @pull.fits
        dp[i][x] = ways; // @pull
      }
    }
    return dp[n][amount]; // @last
  }
}
