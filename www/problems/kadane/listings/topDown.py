class Solution:
  def maxSubArray(self, nums):
    n = len(nums)
    memo = [None] * n

    def go(i):  # @enter.root @:i
      if memo[i] is not None:  # @hit
        return memo[i]  # @hit
      best = nums[i]  # @arrive
      if i > 0:
        best = max(best, go(i - 1) + nums[i])  # @enter.called
      memo[i] = best  # @return @arrive
      return best  # @return @arrive

    return max(go(i) for i in range(n))  # @total
