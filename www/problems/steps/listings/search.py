class Solution:
  def climbStairs(self, n):
    longest = 2

    def go(i):  # @enter.root @:i
      if i == 0:  # @arrive
        return 1  # @arrive
      ways = 0
      for step in range(1, min(longest, i) + 1):  # @:step
        ways += go(i - step)  # @enter.called
      return ways  # @return

    return go(n)  # @total
