import sys

sys.setrecursionlimit(10_000)
n, m = map(int, input().split())
candy = [[]]
for _ in range(n):
  candy.append([0, *map(int, input().split())])
memo = [[-1] * (m + 1) for _ in range(n + 1)]


def go(r, c):  # @enter.first @:r @:c
  if r < 1 or c < 1:
    return 0
  if memo[r][c] != -1:  # @hit
    return memo[r][c]  # @hit
  up = go(r - 1, c)  # @enter.down
  left = go(r, c - 1)  # @enter.right
  diag = go(r - 1, c - 1)  # @enter.diagonal
  memo[r][c] = candy[r][c] + max(up, left, diag)  # @return @arrive
  return memo[r][c]  # @return @arrive


print(go(n, m))  # @total
