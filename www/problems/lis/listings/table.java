class Solution {
  public int lengthOfLIS(int[] nums) {
    int n = nums.length;
    int[] dp = new int[n];
    for (int i = 0; i < n; i++) { // @:i
      int best = 0; // @start
      for (int j = 0; j < i; j++) { // @pull
        if (nums[j] < nums[i]) { // @pull
          best = Math.max(best, dp[j]); // @pull
        }
      }
      dp[i] = 1 + best; // @start @pull
    }
    int most = 0; // @last
    for (int length : dp) { // @last
      most = Math.max(most, length); // @last
    }
    return most; // @last
  }
}
