def solution(board):
  n, m = len(board), len(board[0])
  dp = board[0][:]  # @start
  side = max(dp)
  for r in range(1, n):  # @:r
    diag, dp[0] = dp[0], board[r][0]  # @start
    for c in range(1, m):  # @:c
    # @wrongWay for c in range(m - 1, 0, -1):
      above = dp[c]
      if board[r][c] == 0:  # @start.zero
        dp[c] = 0  # @start.zero
      else:
        dp[c] = 1 + min(above, dp[c-1], diag)  # @pull
      diag = above
    side = max(side, *dp)
  return side * side  # @last
