import sys

sys.setrecursionlimit(10_000)
n, m = map(int, input().split())
candy = [[]]
for _ in range(n):
  candy.append([0, *map(int, input().split())])
memo = [[-1] * (m + 1) for _ in range(n + 1)]


def go(r, c):  # @enter.first @:r @:c
  if r > n or c > m:
    return 0
  if memo[r][c] != -1:  # @hit
    return memo[r][c]  # @hit
  right = go(r, c + 1)  # @enter.right
  down = go(r + 1, c)  # @enter.down
  diag = go(r + 1, c + 1)  # @enter.diagonal
  best = max(right, down, diag)  # @return
  memo[r][c] = candy[r][c] + best  # @return @arrive
  return memo[r][c]  # @return @arrive


print(go(1, 1))  # @total
