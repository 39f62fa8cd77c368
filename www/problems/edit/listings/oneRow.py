class Solution:
  def minDistance(self, word1, word2):
    n, m = len(word1), len(word2)
    dp = list(range(m + 1))  # @start
    for i in range(1, n + 1):  # @:i
      diag, dp[0] = dp[0], i  # @start
      for j in range(1, m + 1):  # @:j
      # @wrongWay for j in range(m, 0, -1):
        above = dp[j]
        if word1[i-1] == word2[j-1]:  # @pull.match
          dp[j] = diag  # @pull.match
        else:
          dp[j] = 1 + min(diag, above, dp[j-1])  # @pull.mismatch
        diag = above
    return dp[m]  # @last
