class Solution:
  def longestPalindromeSubseq(self, s):
    n = len(s)
    dp = [0] * n
    for i in range(n - 1, -1, -1):  # @:i
      diag, dp[i] = 0, 1  # @start
      for j in range(i + 1, n):  # @:j
      # @wrongWay for j in range(n - 1, i, -1):
        below = dp[j]
        if s[i] == s[j]:  # @pull.match
          dp[j] = diag + 2 if j > i + 1 else 2  # @pull.match
        else:
          dp[j] = max(below, dp[j-1])  # @pull.mismatch
        diag = below
    return dp[n-1]  # @last
