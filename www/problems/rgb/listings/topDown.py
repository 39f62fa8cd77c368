import sys
sys.setrecursionlimit(200_000)

n, cols = int(input()), 3
cost = [
  list(map(int, input().split()))
  for _ in range(n)
]
memo = [[None] * cols for _ in range(n)]

def go(r, c):  # @enter.root @:r @:c
  if memo[r][c] is not None:  # @hit
    return memo[r][c]  # @hit
  above = []
  for k in range(cols):  # @:k
    if r > 0 and k != c:
      above.append(go(r - 1, k))  # @enter.called
  memo[r][c] = cost[r][c] + min(above, default=0)  # @return @arrive
  return memo[r][c]  # @return @arrive

print(min(go(n - 1, c) for c in range(cols)))  # @total
