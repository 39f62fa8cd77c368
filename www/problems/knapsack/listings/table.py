n, room = map(int, input().split())
items = [
  tuple(map(int, input().split()))
  for _ in range(n)
]
dp = [[0] * (room + 1) for _ in range(n + 1)]  # @start
for i in range(1, n + 1):  # @:i
  w, v = items[i-1]  # @:w @:v
  for x in range(room + 1):  # @:x
    if w > x:  # @pull.tooHeavy
      dp[i][x] = dp[i-1][x]  # @pull.tooHeavy
    else:
      dp[i][x] = max(dp[i-1][x], dp[i-1][x-w] + v)  # @pull.fits
print(dp[n][room])  # @last
