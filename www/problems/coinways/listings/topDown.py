import sys
sys.setrecursionlimit(20_000)

class Solution:
  def change(self, amount, coins):
    n = len(coins)
    memo = {}

    def go(i, x):  # @enter.root @:i @:x
      if (i, x) in memo:  # @hit
        return memo[i, x]  # @hit
      if i == 0:  # @arrive
        ways = 1 if x == 0 else 0  # @arrive
      else:
        coin = coins[i-1]  # @:coin
        ways = go(i - 1, x)  # @enter.without
        if coin <= x:
          ways += go(i, x - coin)  # @enter.with
      memo[i, x] = ways  # @return @arrive
      return memo[i, x]  # @return @arrive

    return go(n, amount)  # @total
