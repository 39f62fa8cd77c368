n = int(input())
digit = [[]]
for _ in range(n):
  digit.append([0, *map(int, input().split())])

dp = [[0] * (n + 1) for _ in range(n + 1)]
dp[1][1] = 1  # @start
for r in range(1, n + 1):  # @:r
  for c in range(1, n + 1):  # @:c
    d = digit[r][c]  # @:d
    if d == 0:  # @deadEnd
      continue  # @deadEnd
    if c + d <= n:  # @push.right @offBoard.right
      dp[r][c+d] += dp[r][c]  # @push.right
    if r + d <= n:  # @push.down @offBoard.down
      dp[r+d][c] += dp[r][c]  # @push.down
print(dp[n][n])  # @total
