class Solution:
  def rob(self, nums):
    n = len(nums)

    def go(i):  # @enter.root @:i
      if i < 0:
        return 0
      if i == 0:  # @arrive
        return nums[0]  # @arrive
      skip = go(i - 1)  # @enter.skip
      take = go(i - 2) + nums[i]  # @enter.take
      return max(skip, take)  # @return

    return go(n - 1)  # @total
