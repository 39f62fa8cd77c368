class Solution:
  def climbStairs(self, n):
    longest = 2
    dp = [0] * (n + 1)
    dp[0] = 1  # @start
    for i in range(1, n + 1):  # @:i
      ways = 0
      for step in range(1, min(longest, i) + 1):  # @pull
        ways += dp[i-step]  # @pull
      dp[i] = ways  # @pull
    return dp[n]  # @last
