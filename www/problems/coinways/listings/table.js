function change(amount, coins) {
  const n = coins.length;
  const row = () => Array(amount + 1).fill(0); // @start
  const dp = Array.from({ length: n + 1 }, row); // @start
  dp[0][0] = 1; // @start.first
  for (let i = 1; i <= n; i++) {
    // @:i
    const coin = coins[i - 1]; // @:coin
    for (let x = 0; x <= amount; x++) {
      // @:x
      let ways = dp[i - 1][x]; // @pull
      if (coin <= x) ways += dp[i][x - coin]; // @pull.fits
      dp[i][x] = ways; // @pull
    }
  }
  return dp[n][amount]; // @last
}
