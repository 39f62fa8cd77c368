import sys
sys.setrecursionlimit(20_000)

class Solution:
  def minDistance(self, word1, word2):
    n, m = len(word1), len(word2)
    memo = {}

    def go(i, j):  # @enter.root @:i @:j
      if (i, j) in memo:  # @hit
        return memo[i, j]  # @hit
      if i == 0 or j == 0:  # @arrive
        best = i + j  # @arrive
      else:
        best = go(i - 1, j - 1)  # @enter.replace
        if word1[i-1] != word2[j-1]:
          delete = go(i - 1, j)  # @enter.delete
          insert = go(i, j - 1)  # @enter.insert
          best = 1 + min(best, delete, insert)  # @return.mismatch
      memo[i, j] = best  # @return @arrive
      return best  # @return @arrive

    return go(n, m)  # @total
