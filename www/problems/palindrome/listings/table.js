function longestPalindromeSubseq(s) {
  const n = s.length;
  const row = () => Array(n).fill(0);
  const dp = Array.from({ length: n }, row);
  for (let gap = 0; gap < n; gap++) {
    // @:gap
    for (let i = 0; i + gap < n; i++) {
      // @:i
      const j = i + gap; // @:j
      if (i === j) {
        // @start
        dp[i][j] = 1; // @start
      } else if (s[i] === s[j]) {
        // @pull.match
        dp[i][j] = dp[i + 1][j - 1] + 2; // @pull.match
      } else {
        const below = dp[i + 1][j]; // @pull.mismatch
        dp[i][j] = Math.max(below, dp[i][j - 1]); // @pull.mismatch
      }
    }
  }
  return dp[0][n - 1]; // @last
}
