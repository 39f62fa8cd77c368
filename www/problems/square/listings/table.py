def solution(board):
  n, m = len(board), len(board[0])
  dp = [[0] * m for _ in range(n)]
  for r in range(n):  # @:r
    for c in range(m):  # @:c
      if board[r][c] == 0 or r == 0 or c == 0:  # @start
        dp[r][c] = board[r][c]  # @start
      else:
        dp[r][c] = 1 + min(  # @pull
          dp[r-1][c], dp[r][c-1], dp[r-1][c-1]  # @pull
        )
  side = max(map(max, dp))  # @last
  return side * side  # @last
