HORZ, VERT, DIAG = range(3)
n = int(input())
wall = [[1] * (n + 1)]
for _ in range(n):
  wall.append([1, *map(int, input().split())])
memo = {(1, 2, HORZ): 1}  # @arrive


def go(r, c, d):  # @enter.root @:r @:c @:d
  if wall[r][c]:  # @blocked
    return 0  # @blocked
  if d == DIAG and (wall[r-1][c] or wall[r][c-1]):  # @swept
    return 0  # @swept
  if (r, c, d) in memo:  # @hit
    return memo[r, c, d]  # @hit
  if d == HORZ:
    ways = go(r, c - 1, HORZ) + go(r, c - 1, DIAG)  # @enter.right
  elif d == VERT:
    ways = go(r - 1, c, VERT) + go(r - 1, c, DIAG)  # @enter.down
  else:
    ways = sum(go(r - 1, c - 1, e) for e in range(3))  # @enter.diagonal
  memo[r, c, d] = ways  # @return @deadEnd
  return ways  # @return @deadEnd


print(sum(go(n, n, d) for d in range(3)))  # @total
