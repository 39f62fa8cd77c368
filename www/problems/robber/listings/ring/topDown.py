import sys
sys.setrecursionlimit(2_000_000)

class Solution:
  def rob(self, nums):
    n = len(nums)
    if n == 1:
      return nums[0]
    left_out = [n - 1, 0]
    memo = [[None] * n for _ in range(2)]

    def go(r, i):  # @enter.root @:r @:i
      if i < 0:
        return 0
      if memo[r][i] is not None:  # @hit
        return memo[r][i]  # @hit
      best = go(r, i - 1)  # @enter.skip
      if i != left_out[r]:
        best = max(best, go(r, i - 2) + nums[i])  # @enter.take
      memo[r][i] = best  # @return @arrive
      return best  # @return @arrive

    return max(go(0, n - 1), go(1, n - 1))  # @total
