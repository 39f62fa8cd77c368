function lengthOfLIS(nums) {
  const n = nums.length;
  const dp = Array(n).fill(0);
  for (let i = 0; i < n; i++) {
    // @:i
    let best = 0; // @start
    for (let j = 0; j < i; j++) {
      // @pull
      if (nums[j] < nums[i]) {
        // @pull
        best = Math.max(best, dp[j]); // @pull
      }
    }
    dp[i] = 1 + best; // @start @pull
  }
  let most = 0; // @last
  for (const length of dp) {
    // @last
    most = Math.max(most, length); // @last
  }
  return most; // @last
}
