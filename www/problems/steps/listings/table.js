function climbStairs(n) {
  const longest = 2;
  const dp = Array(n + 1).fill(0);
  dp[0] = 1; // @start
  for (let i = 1; i <= n; i++) {
    // @:i
    let ways = 0;
    for (let step = 1; step <= longest; step++) {
      // @pull
      if (step <= i) ways += dp[i - step]; // @pull
    }
    dp[i] = ways; // @pull
  }
  return dp[n]; // @last
}
