class Solution:
  def minDistance(self, word1, word2):
    n, m = len(word1), len(word2)
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    for i in range(n + 1):  # @:i
      for j in range(m + 1):  # @:j
        if i == 0 or j == 0:  # @start
          dp[i][j] = i + j  # @start
        elif word1[i-1] == word2[j-1]:  # @pull.match
          dp[i][j] = dp[i-1][j-1]  # @pull.match
        else:
          dp[i][j] = 1 + min(  # @pull.mismatch
            dp[i-1][j-1], dp[i-1][j], dp[i][j-1]  # @pull.mismatch
          )
    return dp[n][m]  # @last
