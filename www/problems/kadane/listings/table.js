function maxSubArray(nums) {
  const n = nums.length;
  const dp = Array(n).fill(0);
  dp[0] = nums[0]; // @start
  for (let i = 1; i < n; i++) {
    // @:i
    dp[i] = Math.max(nums[i], dp[i - 1] + nums[i]); // @pull
  }
  let best = dp[0]; // @last
  for (const sum of dp) best = Math.max(best, sum); // @last
  return best; // @last
}
