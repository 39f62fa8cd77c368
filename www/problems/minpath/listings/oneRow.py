class Solution:
  def minPathSum(self, grid):
    n, m = len(grid), len(grid[0])
    dp = [float("inf")] * (m + 1)
    dp[1] = grid[0][0]  # @start
    for r in range(1, n + 1):  # @:r
      for c in range(1, m + 1):  # @:c
      # @wrongWay for c in range(m, 0, -1):
        if (r, c) != (1, 1):
          cost = grid[r-1][c-1]  # @:cost
          dp[c] = cost + min(dp[c], dp[c-1])  # @pull
    return dp[m]  # @last
