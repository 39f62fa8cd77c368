function rob(nums) {
  const n = nums.length;
  const dp = Array(n).fill(0);
  dp[0] = nums[0]; // @start
  for (let i = 1; i < n; i++) {
    // @:i
    const skip = dp[i - 1]; // @pull
    const take = nums[i] + (i > 1 ? dp[i - 2] : 0); // @pull
    dp[i] = Math.max(skip, take); // @pull
  }
  return dp[n - 1]; // @last
}
