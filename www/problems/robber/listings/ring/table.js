function rob(nums) {
  const n = nums.length;
  if (n === 1) return nums[0];
  const row = () => Array(n).fill(0);
  const dp = Array.from({ length: 2 }, row);
  dp[0][0] = nums[0]; // @start
  for (let r = 0; r < 2; r++) {
    // @:r
    const leftOut = r === 0 ? n - 1 : 0;
    for (let i = 1; i < n; i++) {
      // @:i
      let best = dp[r][i - 1]; // @pull
      if (i !== leftOut) {
        // @pull
        const before = i > 1 ? dp[r][i - 2] : 0; // @pull.take
        best = Math.max(best, before + nums[i]); // @pull.take
      }
      dp[r][i] = best; // @pull
    }
  }
  return Math.max(dp[0][n - 1], dp[1][n - 1]); // @last
}
