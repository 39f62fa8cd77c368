class Solution:
  def minPathSum(self, grid):
    n, m = len(grid), len(grid[0])
    memo = [[-1] * (m + 1) for _ in range(n + 1)]

    def go(r, c):  # @enter.first @:r @:c
      if r > n or c > m:
        return float("inf")
      if memo[r][c] != -1:  # @hit
        return memo[r][c]  # @hit
      best = 0  # @arrive
      if (r, c) != (n, m):
        right = go(r, c + 1)  # @enter.right
        down = go(r + 1, c)  # @enter.down
        best = min(right, down)  # @return
      memo[r][c] = grid[r-1][c-1] + best  # @return @arrive
      return memo[r][c]  # @return @arrive

    return go(1, 1)  # @total
