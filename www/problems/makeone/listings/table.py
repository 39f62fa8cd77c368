n = int(input())
dp = [0] * (n + 1)  # @start
for x in range(2, n + 1):  # @:x
  best = dp[x-1]  # @pull
  if x % 2 == 0:
    best = min(best, dp[x//2])  # @pull.half
  if x % 3 == 0:
    best = min(best, dp[x//3])  # @pull.third
  dp[x] = 1 + best  # @pull
print(dp[n])  # @last
