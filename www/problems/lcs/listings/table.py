a = input().strip()
b = input().strip()
n, m = len(a), len(b)

dp = [[0] * (m + 1) for _ in range(n + 1)]  # @start
for i in range(1, n + 1):  # @:i
  for j in range(1, m + 1):  # @:j
    if a[i-1] == b[j-1]:  # @pull.match
      dp[i][j] = dp[i-1][j-1] + 1  # @pull.match
    else:  # @pull.mismatch
      dp[i][j] = max(dp[i-1][j], dp[i][j-1])  # @pull.mismatch
print(dp[n][m])  # @last
