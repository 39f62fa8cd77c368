n = int(input())
r, c = [0] * n, [0] * n
for i in range(n):
  r[i], c[i] = map(int, input().split())

dp = [[0] * n for _ in range(n)]  # @start
for gap in range(1, n):  # @:gap
  for i in range(n - gap):  # @:i
    j = i + gap  # @:j
    dp[i][j] = min(  # @pull
      dp[i][k] + dp[k+1][j] + r[i] * c[k] * c[j]  # @pull
      for k in range(i, j)  # @pull
    )
print(dp[0][n - 1])  # @last
