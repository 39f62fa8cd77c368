class Solution:
  def minPathSum(self, grid):
    n, m = len(grid), len(grid[0])
    INF = float("inf")
    dp = [[INF] * (m + 1) for _ in range(n + 1)]
    dp[0][1] = 0  # the way in to the start
    for r in range(1, n + 1):  # @:r
      for c in range(1, m + 1):  # @:c
        cost = grid[r-1][c-1]  # @:cost
        best = min(dp[r-1][c], dp[r][c-1])  # @pull
        dp[r][c] = cost + best  # @start @pull
    return dp[n][m]  # @last
