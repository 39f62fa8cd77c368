class Solution:
  def minPathSum(self, grid):
    n, m = len(grid), len(grid[0])

    def go(r, c):  # @enter.first @:r @:c
      if r > n or c > m:
        return float("inf")
      cost = grid[r-1][c-1]
      if (r, c) == (n, m):  # @arrive
        return cost  # @arrive
      right = go(r, c + 1)  # @enter.right
      down = go(r + 1, c)  # @enter.down
      return cost + min(right, down)  # @return

    return go(1, 1)  # @total
