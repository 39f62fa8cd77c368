class Solution:
  def coinChange(self, coins, amount):
    INF = float("inf")
    dp = [0] * (amount + 1)  # @start
    for x in range(1, amount + 1):  # @:x
      best = INF
      for coin in coins:  # @pull
        if coin <= x:  # @pull
          best = min(best, dp[x-coin])  # @pull
      dp[x] = 1 + best  # @pull
    return -1 if dp[amount] == INF else dp[amount]  # @last
