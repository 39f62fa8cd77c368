import sys
sys.setrecursionlimit(20_000)

class Solution:
  def coinChange(self, coins, amount):
    INF = float("inf")
    memo = [None] * (amount + 1)

    def go(x):  # @enter.root @:x
      if memo[x] is not None:  # @hit
        return memo[x]  # @hit
      best = INF
      for coin in coins:  # @:coin
        if coin <= x:
          best = min(best, go(x - coin))  # @enter.called
      memo[x] = 0 if x == 0 else 1 + best  # @return @arrive
      return memo[x]  # @return @arrive

    fewest = go(amount)
    return -1 if fewest == INF else fewest  # @total
