class Solution:
  def longestPalindromeSubseq(self, s):
    n = len(s)

    def go(i, j):  # @enter.root @:i @:j
      if i > j:
        return 0
      if i == j:  # @arrive
        return 1  # @arrive
      if s[i] == s[j]:
        return go(i + 1, j - 1) + 2  # @enter.inner @return.match
      best = go(i + 1, j)  # @enter.dropFirst
      return max(best, go(i, j - 1))  # @enter.dropLast @return.mismatch

    return go(0, n - 1)  # @total
