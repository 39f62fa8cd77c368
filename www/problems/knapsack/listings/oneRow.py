n, room = map(int, input().split())
dp = [0] * (room + 1)  # @start
for i in range(1, n + 1):  # @:i
  w, v = map(int, input().split())  # @:w @:v
  for x in range(room, -1, -1):  # @:x
  # @wrongWay for x in range(room + 1):
    if w <= x:  # @pull
      dp[x] = max(dp[x], dp[x-w] + v)  # @pull.fits
print(dp[room])  # @last
