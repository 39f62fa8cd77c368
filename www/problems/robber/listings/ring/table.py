class Solution:
  def rob(self, nums):
    n = len(nums)
    if n == 1:
      return nums[0]
    left_out = [n - 1, 0]
    dp = [[0] * n for _ in range(2)]
    dp[0][0] = nums[0]  # @start
    for r in range(2):  # @:r
      for i in range(1, n):  # @:i
        best = dp[r][i-1]  # @pull
        if i != left_out[r]:  # @pull
          before = dp[r][i-2] if i > 1 else 0  # @pull.take
          best = max(best, before + nums[i])  # @pull.take
        dp[r][i] = best  # @pull
    return max(dp[0][n-1], dp[1][n-1])  # @last
