class Solution:
  def rob(self, nums):
    n = len(nums)
    dp = [0] * n
    dp[0] = nums[0]  # @start
    for i in range(1, n):  # @:i
      skip = dp[i-1]  # @pull
      take = nums[i] + (dp[i-2] if i > 1 else 0)  # @pull
      dp[i] = max(skip, take)  # @pull
    return dp[n-1]  # @last
