class Solution:
  def change(self, amount, coins):
    dp = [1] + [0] * amount  # @start
    for coin in coins:  # @:coin
      for x in range(amount + 1):  # @:x
      # @wrongWay for x in range(amount, -1, -1):
        if coin <= x:  # @pull
          ways = dp[x] + dp[x-coin]  # @pull.fits
          dp[x] = ways  # @pull.fits
    return dp[amount]  # @last
