class Solution:
  def coinChange(self, coins, amount):
    INF = float("inf")

    def go(x):  # @enter.root @:x
      if x == 0:  # @arrive
        return 0  # @arrive
      best = INF
      for coin in coins:  # @:coin
        if coin <= x:
          best = min(best, go(x - coin))  # @enter.called
      return 1 + best  # @return

    fewest = go(amount)
    return -1 if fewest == INF else fewest  # @total
