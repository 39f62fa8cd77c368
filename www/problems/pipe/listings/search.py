HORZ, VERT, DIAG = range(3)
n = int(input())
wall = [[0] * (n + 1)]
for _ in range(n):
  wall.append([0, *map(int, input().split())])


def go(r, c, d):  # @enter.first @:r @:c @:d
  if r > n or c > n or wall[r][c]:  # @blocked
    return 0  # @blocked
  if d == DIAG:  # @swept
    if wall[r-1][c] or wall[r][c-1]:  # @swept
      return 0  # @swept
  if (r, c) == (n, n):  # @arrive
    return 1  # @arrive
  ways = 0
  if d != VERT:
    ways += go(r, c + 1, HORZ)  # @enter.right
  if d != HORZ:
    ways += go(r + 1, c, VERT)  # @enter.down
  ways += go(r + 1, c + 1, DIAG)  # @enter.diagonal
  return ways  # @return @deadEnd


print(go(1, 2, HORZ))  # @total
