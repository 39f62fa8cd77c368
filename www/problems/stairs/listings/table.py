n = int(input())
score = [0] + [int(input()) for _ in range(n)]
dp = [0] * (n + 1)
for i in range(n + 1):  # @:i
  if i <= 2:  # @start
    dp[i] = sum(score[:i+1])  # @start
  else:
    leap = dp[i-2]  # @pull
    pair = dp[i-3] + score[i-1]  # @pull
    dp[i] = score[i] + max(leap, pair)  # @pull
print(dp[n])  # @last
