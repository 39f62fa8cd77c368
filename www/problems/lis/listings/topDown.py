class Solution:
  def lengthOfLIS(self, nums):
    n = len(nums)
    memo = [None] * n

    def go(i):  # @enter.root @:i
      if memo[i] is not None:  # @hit
        return memo[i]  # @hit
      best = 0  # @arrive
      for j in range(i):  # @:j
        if nums[j] < nums[i]:
          best = max(best, go(j))  # @enter.called
      memo[i] = 1 + best  # @return @arrive
      return memo[i]  # @return @arrive

    return max(go(i) for i in range(n))  # @total
