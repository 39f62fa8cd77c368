import sys
sys.setrecursionlimit(2_000_000)

class Solution:
  def climbStairs(self, n):
    longest = 2
    memo = [None] * (n + 1)

    def go(i):  # @enter.root @:i
      if memo[i] is not None:  # @hit
        return memo[i]  # @hit
      ways = 1 if i == 0 else 0  # @arrive
      for step in range(1, min(longest, i) + 1):  # @:step
        ways += go(i - step)  # @enter.called
      memo[i] = ways  # @return @arrive
      return memo[i]  # @return @arrive

    return go(n)  # @total
