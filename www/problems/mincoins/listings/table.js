function coinChange(coins, amount) {
  const INF = Infinity;
  const dp = Array(amount + 1).fill(0); // @start
  for (let x = 1; x <= amount; x++) {
    // @:x
    let best = INF;
    for (const coin of coins) {
      // @pull
      if (coin > x) continue; // @pull
      best = Math.min(best, dp[x - coin]); // @pull
    }
    dp[x] = 1 + best; // @pull
  }
  return dp[amount] >= INF ? -1 : dp[amount]; // @last
}
