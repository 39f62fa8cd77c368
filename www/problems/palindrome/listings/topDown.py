import sys
sys.setrecursionlimit(20_000)

class Solution:
  def longestPalindromeSubseq(self, s):
    n = len(s)
    memo = {}

    def go(i, j):  # @enter.root @:i @:j
      if i > j:
        return 0
      if (i, j) in memo:  # @hit
        return memo[i, j]  # @hit
      if i == j:  # @arrive
        best = 1  # @arrive
      elif s[i] == s[j]:
        best = go(i + 1, j - 1) + 2  # @enter.inner @return.match
      else:
        best = go(i + 1, j)  # @enter.dropFirst
        best = max(best, go(i, j - 1))  # @enter.dropLast @return.mismatch
      memo[i, j] = best  # @return @arrive
      return best  # @return @arrive

    return go(0, n - 1)  # @total
