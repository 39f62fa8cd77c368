class Solution:
  def rob(self, nums):
    n = len(nums)
    memo = [None] * n

    def go(i):  # @enter.root @:i
      if i < 0:
        return 0
      if memo[i] is not None:  # @hit
        return memo[i]  # @hit
      if i == 0:  # @arrive
        memo[i] = nums[0]  # @arrive
      else:
        skip = go(i - 1)  # @enter.skip
        take = go(i - 2) + nums[i]  # @enter.take
        memo[i] = max(skip, take)  # @return
      return memo[i]  # @return @arrive

    return go(n - 1)  # @total
