n, k = map(int, input().split())
height = list(map(int, input().split()))
last = n - 1
dp = [0] * (last + 1)  # @start
for i in range(1, last + 1):  # @:i
  dp[i] = min(  # @pull
    dp[j] + abs(height[i] - height[j])  # @pull
    for j in range(max(0, i - k), i)  # @pull
  )
print(dp[last])  # @last
