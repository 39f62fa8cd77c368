HORZ, VERT, DIAG = range(3)
n = int(input())
wall = [[0] * (n + 1)]
for _ in range(n):
  wall.append([0, *map(int, input().split())])

dp = [[[0, 0, 0] for _ in row] for row in wall]
dp[1][2][HORZ] = 1  # @start
for r in range(1, n + 1):  # @:r
  for c in range(3, n + 1):  # @:c
    if wall[r][c]:  # @blocked
      continue  # @blocked
    here = dp[r][c]
    left, up = dp[r][c-1], dp[r-1][c]
    here[HORZ] = left[HORZ] + left[DIAG]  # @pull.right
    here[VERT] = up[VERT] + up[DIAG]  # @pull.down
    if wall[r-1][c] or wall[r][c-1]:  # @swept
      continue  # @swept
    here[DIAG] = sum(dp[r-1][c-1])  # @pull.diagonal
print(sum(dp[n][n]))  # @total
