class Solution:
  def lengthOfLIS(self, nums):
    n = len(nums)

    def go(i):  # @enter.root @:i
      best = 0  # @arrive
      for j in range(i):  # @:j
        if nums[j] < nums[i]:
          best = max(best, go(j))  # @enter.called
      return 1 + best  # @return @arrive

    return max(go(i) for i in range(n))  # @total
