HORZ, VERT, DIAG = range(3)
n = int(input())
wall = [[0] * (n + 1)]
for _ in range(n):
  wall.append([0, *map(int, input().split())])
memo = [[[-1] * 3 for _ in row] for row in wall]


def go(r, c, d):  # @enter.first @:r @:c @:d
  if r > n or c > n or wall[r][c]:  # @blocked
    return 0  # @blocked
  if d == DIAG:  # @swept
    if wall[r-1][c] or wall[r][c-1]:  # @swept
      return 0  # @swept
  if memo[r][c][d] != -1:  # @hit
    return memo[r][c][d]  # @hit
  if (r, c) == (n, n):  # @arrive
    ways = 1  # @arrive
  else:
    ways = 0
    if d != VERT:
      ways += go(r, c + 1, HORZ)  # @enter.right
    if d != HORZ:
      ways += go(r + 1, c, VERT)  # @enter.down
    ways += go(r + 1, c + 1, DIAG)  # @enter.diagonal
  memo[r][c][d] = ways  # @return @arrive @deadEnd
  return ways  # @return @arrive @deadEnd


print(go(1, 2, HORZ))  # @total
