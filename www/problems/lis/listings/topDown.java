class Solution {
  int[] nums;
  Integer[] memo;

  int go(int i) { // @enter.root @:i
    if (memo[i] != null) return memo[i]; // @hit
    int best = 0; // @arrive
    for (int j = 0; j < i; j++) { // @:j
      if (nums[j] < nums[i])
        best = Math.max(best, go(j)); // @enter.called
    }
    return memo[i] = 1 + best; // @return @arrive
  }

  public int lengthOfLIS(int[] nums) {
    this.nums = nums;
    memo = new Integer[nums.length];
    int most = 0;
    for (int i = 0; i < nums.length; i++)
      most = Math.max(most, go(i));
    return most; // @total
  }
}
