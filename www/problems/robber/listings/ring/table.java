class Solution {
  public int rob(int[] nums) {
    int n = nums.length;
    if (n == 1) return nums[0];
    int[][] dp = new int[2][n];
    dp[0][0] = nums[0]; // @start
    for (int r = 0; r < 2; r++) { // @:r
      int leftOut = r == 0 ? n - 1 : 0;
      for (int i = 1; i < n; i++) { // @:i
        int best = dp[r][i-1]; // @pull
        if (i != leftOut) { // @pull
          int before = i > 1 ? dp[r][i-2] : 0; // @pull.take
          best = Math.max(best, before + nums[i]); // @pull.take
        }
        dp[r][i] = best; // @pull
      }
    }
    return Math.max(dp[0][n-1], dp[1][n-1]); // @last
  }
}
