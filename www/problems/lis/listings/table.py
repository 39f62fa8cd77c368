class Solution:
  def lengthOfLIS(self, nums):
    n = len(nums)
    dp = [0] * n
    for i in range(n):  # @:i
      best = 0  # @start
      for j in range(i):  # @pull
        if nums[j] < nums[i]:  # @pull
          best = max(best, dp[j])  # @pull
      dp[i] = 1 + best  # @start @pull
    return max(dp)  # @last
