function minDistance(word1, word2) {
  const [a, b] = [word1, word2];
  const n = a.length;
  const m = b.length;
  const row = () => Array(m + 1).fill(0);
  const dp = Array.from({ length: n + 1 }, row);
  for (let i = 0; i <= n; i++) {
    // @:i
    for (let j = 0; j <= m; j++) {
      // @:j
      if (i === 0 || j === 0) {
        // @start
        dp[i][j] = i + j; // @start
      } else if (a[i - 1] === b[j - 1]) {
        // @pull.match
        dp[i][j] = dp[i - 1][j - 1]; // @pull.match
      } else {
        let least = dp[i - 1][j - 1]; // @pull.mismatch
        least = Math.min(least, dp[i - 1][j]); // @pull.mismatch
        least = Math.min(least, dp[i][j - 1]); // @pull.mismatch
        dp[i][j] = 1 + least; // @pull.mismatch
      }
    }
  }
  return dp[n][m]; // @last
}
