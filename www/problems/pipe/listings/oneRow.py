HORZ, VERT, DIAG = range(3)
n = int(input())
wall = [[0] * (n + 1)]
for _ in range(n):
  wall.append([0, *map(int, input().split())])

dp = [[0, 0, 0] for _ in range(n + 1)]
dp[2][HORZ] = 1  # @start
for r in range(1, n + 1):  # @:r
  diag = [0, 0, 0]
  for c in range(1, n + 1):  # @:c
  # @wrongWay for c in range(n, 0, -1):
    if (r, c) == (1, 2):
      continue
    up, left, here = dp[c], dp[c-1], [0, 0, 0]  # @pull
    if not wall[r][c]:  # @blocked
      here[HORZ] = left[HORZ] + left[DIAG]  # @pull.right
      here[VERT] = up[VERT] + up[DIAG]  # @pull.down
      if not (wall[r-1][c] or wall[r][c-1]):  # @swept
        here[DIAG] = sum(diag)  # @pull.diagonal
    dp[c], diag = here, up
print(sum(dp[n]))  # @total
