def solution(m, n, puddles):
  wet = {(y, x) for x, y in puddles}
  dp = [[0] * (m + 1) for _ in range(n + 1)]
  for r in range(1, n + 1):  # @:r
    for c in range(1, m + 1):  # @:c
      if (r, c) in wet:  # @blocked
        dp[r][c] = 0  # @blocked
      elif (r, c) == (1, 1):  # @start
        dp[r][c] = 1  # @start
      else:
        ways = dp[r-1][c] + dp[r][c-1]  # @pull
        dp[r][c] = ways % 1_000_000_007  # @pull
  return dp[n][m]  # @last
