def solution(board):
  n, m = len(board), len(board[0])

  def go(r, c):  # @enter.root @:r @:c
    if board[r][c] == 0 or r == 0 or c == 0:  # @arrive
      return board[r][c]  # @arrive
    up = go(r - 1, c)  # @enter.down
    left = go(r, c - 1)  # @enter.right
    corner = go(r - 1, c - 1)  # @enter.diagonal
    return 1 + min(up, left, corner)  # @return

  side = max(
    go(r, c) for r in range(n) for c in range(m)
  )
  return side * side  # @total
