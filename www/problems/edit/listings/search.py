class Solution:
  def minDistance(self, word1, word2):
    n, m = len(word1), len(word2)

    def go(i, j):  # @enter.root @:i @:j
      if i == 0 or j == 0:  # @arrive
        return i + j  # @arrive
      both = go(i - 1, j - 1)  # @enter.replace
      if word1[i-1] == word2[j-1]:  # @return.match
        return both  # @return.match
      delete = go(i - 1, j)  # @enter.delete
      insert = go(i, j - 1)  # @enter.insert
      return 1 + min(both, delete, insert)  # @return.mismatch

    return go(n, m)  # @total
