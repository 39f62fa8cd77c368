class Solution {
  public int maxSubArray(int[] nums) {
    int n = nums.length;
    int[] dp = new int[n];
    dp[0] = nums[0]; // @start
    for (int i = 1; i < n; i++) { // @:i
      dp[i] = Math.max(nums[i], dp[i-1] + nums[i]); // @pull
    }
    int best = dp[0]; // @last
    for (int sum : dp) best = Math.max(best, sum); // @last
    return best; // @last
  }
}
