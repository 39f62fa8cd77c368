class Solution:
  def minPathSum(self, grid):
    memo = {}

    def go(r, c):  # @enter.first @:r @:c
      if r < 1 or c < 1:
        return float("inf")
      if (r, c) in memo:  # @hit
        return memo[r, c]  # @hit
      best = 0  # @arrive
      if (r, c) != (1, 1):
        up = go(r - 1, c)  # @enter.down
        left = go(r, c - 1)  # @enter.right
        best = min(up, left)  # @return
      memo[r, c] = grid[r-1][c-1] + best  # @return @arrive
      return memo[r, c]  # @return @arrive

    return go(len(grid), len(grid[0]))  # @total
