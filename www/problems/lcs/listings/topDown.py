import sys

sys.setrecursionlimit(10_000)
a = input().strip()
b = input().strip()
n, m = len(a), len(b)
memo = [[-1] * (m + 1) for _ in range(n + 1)]


def go(i, j):  # @enter.first @:i @:j
  if memo[i][j] != -1:  # @hit
    return memo[i][j]  # @hit
  if i == 0 or j == 0:  # @arrive
    memo[i][j] = 0  # @arrive
  elif a[i-1] == b[j-1]:
    memo[i][j] = go(i - 1, j - 1) + 1  # @enter.diagonal @return.match
  else:
    up = go(i - 1, j)  # @enter.down
    left = go(i, j - 1)  # @enter.right
    memo[i][j] = max(up, left)  # @return.mismatch
  return memo[i][j]  # @return @arrive


print(go(n, m))  # @total
