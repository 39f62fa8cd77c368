class Solution:
  def change(self, amount, coins):
    n = len(coins)

    def go(i, x):  # @enter.root @:i @:x
      if i == 0:  # @arrive
        return 1 if x == 0 else 0  # @arrive
      coin = coins[i-1]  # @:coin
      ways = go(i - 1, x)  # @enter.without
      if coin <= x:
        ways += go(i, x - coin)  # @enter.with
      return ways  # @return

    return go(n, amount)  # @total
