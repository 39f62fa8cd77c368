def solution(triangle):
  n = len(triangle)
  dp = [triangle[0][0]] * n  # @start
  for r in range(1, n):  # @:r
    for c in range(r, -1, -1):  # @:c
    # @wrongWay for c in range(r + 1):
      left = dp[c-1] if c > 0 else dp[c]  # @pull
      above = dp[c] if c < r else left  # @pull
      dp[c] = triangle[r][c] + max(left, above)  # @pull
  return max(dp)  # @last
