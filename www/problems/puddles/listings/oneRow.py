def solution(m, n, puddles):
  wet = {(y, x) for x, y in puddles}
  dp = [0] * (m + 1)
  dp[1] = 1  # @start
  for r in range(1, n + 1):  # @:r
    for c in range(1, m + 1):  # @:c
    # @wrongWay for c in range(m, 0, -1):
      if (r, c) in wet:  # @blocked
        dp[c] = 0  # @blocked
      else:
        dp[c] = (dp[c] + dp[c-1]) % 1_000_000_007  # @pull
  return dp[m]  # @last
