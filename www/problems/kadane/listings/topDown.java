class Solution {
  int[] nums;
  Integer[] memo;

  int go(int i) { // @enter.root @:i
    if (memo[i] != null) return memo[i]; // @hit
    if (i == 0) return memo[i] = nums[0]; // @arrive
    int longer = go(i - 1) + nums[i]; // @enter.called
    return memo[i] = Math.max(nums[i], longer); // @return
  }

  public int maxSubArray(int[] nums) {
    this.nums = nums;
    memo = new Integer[nums.length];
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < nums.length; i++)
      best = Math.max(best, go(i));
    return best; // @total
  }
}
