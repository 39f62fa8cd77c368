a = input().strip()
b = input().strip()
n, m = len(a), len(b)

dp = [0] * (m + 1)  # @start
for i in range(1, n + 1):  # @:i
  diag = 0
  for j in range(1, m + 1):  # @:j
  # @wrongWay for j in range(m, 0, -1):
    above = dp[j]
    if a[i-1] == b[j-1]:  # @pull.match
      dp[j] = diag + 1  # @pull.match
    else:  # @pull.mismatch
      dp[j] = max(above, dp[j-1])  # @pull.mismatch
    diag = above
print(dp[m])  # @last
