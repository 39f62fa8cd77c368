class Solution:
  def maxSubArray(self, nums):
    n = len(nums)

    def go(i):  # @enter.root @:i
      if i == 0:  # @arrive
        return nums[0]  # @arrive
      longer = go(i - 1) + nums[i]  # @enter.called
      return max(nums[i], longer)  # @return

    return max(go(i) for i in range(n))  # @total
