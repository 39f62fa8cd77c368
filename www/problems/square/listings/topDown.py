def solution(board):
  n, m = len(board), len(board[0])
  memo = [[None] * m for _ in range(n)]

  def go(r, c):  # @enter.root @:r @:c
    if memo[r][c] is not None:  # @hit
      return memo[r][c]  # @hit
    if board[r][c] == 0 or r == 0 or c == 0:  # @arrive
      memo[r][c] = board[r][c]  # @arrive
    else:
      up = go(r - 1, c)  # @enter.down
      left = go(r, c - 1)  # @enter.right
      corner = go(r - 1, c - 1)  # @enter.diagonal
      memo[r][c] = 1 + min(up, left, corner)  # @return
    return memo[r][c]  # @return @arrive

  side = max(
    go(r, c) for r in range(n) for c in range(m)
  )
  return side * side  # @total
