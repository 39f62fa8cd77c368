n, m = map(int, input().split())
candy = [[]]
for _ in range(n):
  candy.append([0, *map(int, input().split())])

dp = [[0] * (m + 1) for _ in range(n + 1)]
for r in range(1, n + 1):  # @:r
  for c in range(1, m + 1):  # @:c
    up, left = dp[r-1][c], dp[r][c-1]  # @pull
    best = max(up, left, dp[r-1][c-1])  # @pull
    dp[r][c] = candy[r][c] + best  # @start @pull
print(dp[n][m])  # @last
