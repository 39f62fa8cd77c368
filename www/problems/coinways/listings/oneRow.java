class Solution {
  public int change(int amount, int[] coins) {
    int[] dp = new int[amount + 1]; // @start
    dp[0] = 1; // @start.first
    for (int coin : coins) { // @:coin
      for (int x = 0; x <= amount; x++) { // @:x
      // @wrongWay for (int x = amount; x >= 0; x--) {
        if (coin > x) continue; // @pull.tooLarge
        int ways = dp[x] + dp[x-coin]; // @pull.fits
        dp[x] = ways; // @pull.fits
      }
    }
    return dp[amount]; // @last
  }
}
