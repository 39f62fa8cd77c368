def solution(triangle):
  n = len(triangle)
  dp = [row[:] for row in triangle]  # @start
  for r in range(1, n):  # @:r
    for c in range(r + 1):  # @:c
      parents = []
      if c > 0:
        parents.append(dp[r-1][c-1])  # @pull.left
      if c < r:
        parents.append(dp[r-1][c])  # @pull.above
      dp[r][c] = triangle[r][c] + max(parents)  # @pull
  return max(dp[n-1])  # @last
