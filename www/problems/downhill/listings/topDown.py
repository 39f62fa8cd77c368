import sys
sys.setrecursionlimit(20_000)

n, m = map(int, input().split())
height = [
  list(map(int, input().split()))
  for _ in range(n)
]

def higher(r, c):
  for y, x in (r-1,c), (r,c-1), (r,c+1), (r+1,c):
    if 0 <= y < n and 0 <= x < m:
      if height[y][x] > height[r][c]:
        yield y, x

memo = [[None] * m for _ in range(n)]

def go(r, c):  # @enter.root @:r @:c
  if memo[r][c] is not None:  # @hit
    return memo[r][c]  # @hit
  if (r, c) == (0, 0):  # @arrive
    ways = 1  # @arrive
  else:
    ways = 0
    for y, x in higher(r, c):
      ways += go(y, x)  # @enter.called
  memo[r][c] = ways  # @return @arrive
  return ways  # @return @arrive

print(go(n - 1, m - 1))  # @total
