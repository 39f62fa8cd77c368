class Solution:
  def change(self, amount, coins):
    n = len(coins)
    dp = [[0] * (amount + 1) for _ in range(n + 1)]  # @start
    dp[0][0] = 1  # @start.first
    for i in range(1, n + 1):  # @:i
      coin = coins[i-1]  # @:coin
      for x in range(amount + 1):  # @:x
        ways = dp[i-1][x]  # @pull
        if coin <= x:
          ways += dp[i][x-coin]  # @pull.fits
        dp[i][x] = ways  # @pull
    return dp[n][amount]  # @last
