n, cols = int(input()), 3
cost = [
  list(map(int, input().split()))
  for _ in range(n)
]
dp = [[0] * cols for _ in range(n)]
dp[0] = cost[0]  # @start
for r in range(1, n):  # @:r
  for c in range(cols):  # @:c
    dp[r][c] = cost[r][c] + min(  # @pull
      dp[r-1][k] for k in range(cols) if k != c  # @pull
    )
print(min(dp[n-1]))  # @last
