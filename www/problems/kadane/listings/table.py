class Solution:
  def maxSubArray(self, nums):
    n = len(nums)
    dp = [0] * n
    dp[0] = nums[0]  # @start
    for i in range(1, n):  # @:i
      dp[i] = max(nums[i], dp[i-1] + nums[i])  # @pull
    return max(dp)  # @last
