class Solution:
  def longestPalindromeSubseq(self, s):
    n = len(s)
    dp = [[0] * n for _ in range(n)]
    for gap in range(n):  # @:gap
      for i in range(n - gap):  # @:i
        j = i + gap  # @:j
        if i == j:  # @start
          dp[i][j] = 1  # @start
        elif s[i] == s[j]:  # @pull.match
          dp[i][j] = dp[i+1][j-1] + 2  # @pull.match
        else:
          dp[i][j] = max(dp[i+1][j], dp[i][j-1])  # @pull.mismatch
    return dp[0][n-1]  # @last
