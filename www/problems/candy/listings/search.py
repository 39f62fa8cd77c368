import sys

sys.setrecursionlimit(10_000)
n, m = map(int, input().split())
candy = [[]]
for _ in range(n):
  candy.append([0, *map(int, input().split())])


def go(r, c):  # @enter.first @:r @:c
  if r > n or c > m:
    return 0
  if (r, c) == (n, m):  # @arrive
    return candy[r][c]  # @arrive
  right = go(r, c + 1)  # @enter.right
  down = go(r + 1, c)  # @enter.down
  diag = go(r + 1, c + 1)  # @enter.diagonal
  return candy[r][c] + max(right, down, diag)  # @return


print(go(1, 1))  # @total
