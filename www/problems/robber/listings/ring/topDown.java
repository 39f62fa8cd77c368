class Solution {
  int[] nums;
  Integer[][] memo;

  int go(int r, int i) { // @enter.root @:r @:i
    if (i < 0) return 0;
    if (memo[r][i] != null) return memo[r][i]; // @hit
    int leftOut = r == 0 ? nums.length - 1 : 0;
    int best = go(r, i - 1); // @enter.skip
    if (i != leftOut)
      best = Math.max(best, go(r, i - 2) + nums[i]); // @enter.take
    return memo[r][i] = best; // @return @arrive
  }

  public int rob(int[] nums) {
    int n = nums.length;
    if (n == 1) return nums[0];
    this.nums = nums;
    memo = new Integer[2][n];
    return Math.max(go(0, n - 1), go(1, n - 1)); // @total
  }
}
