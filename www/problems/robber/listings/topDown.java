class Solution {
  int[] nums;
  Integer[] memo;

  int go(int i) { // @enter.root @:i
    if (i < 0) return 0;
    if (memo[i] != null) return memo[i]; // @hit
    if (i == 0) return memo[i] = nums[0]; // @arrive
    int skip = go(i - 1); // @enter.skip
    int take = go(i - 2) + nums[i]; // @enter.take
    return memo[i] = Math.max(skip, take); // @return
  }

  public int rob(int[] nums) {
    this.nums = nums;
    memo = new Integer[nums.length];
    return go(nums.length - 1); // @total
  }
}
