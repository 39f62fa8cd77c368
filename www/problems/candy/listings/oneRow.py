n, m = map(int, input().split())
candy = [[]]
for _ in range(n):
  candy.append([0, *map(int, input().split())])

dp = [0] * (m + 1)
dp[1] = candy[1][1]  # @start
for r in range(1, n + 1):  # @:r
  diag = 0
  for c in range(1, m + 1):  # @:c
  # @wrongWay for c in range(m, 0, -1):
    if (r, c) != (1, 1):
      above = dp[c]  # @pull
      dp[c] = candy[r][c] + max(above, dp[c-1], diag if c > 1 else 0)  # @pull
      diag = above  # @pull
print(dp[m])  # @last
