def solution(m, n, puddles):
  wet = {(y, x) for x, y in puddles}

  def go(r, c):  # @enter.first @:r @:c
    if r > n or c > m or (r, c) in wet:  # @blocked
      return 0  # @blocked
    if (r, c) == (n, m):  # @arrive
      return 1  # @arrive
    right = go(r, c + 1)  # @enter.right
    down = go(r + 1, c)  # @enter.down
    return right + down  # @return

  return go(1, 1) % 1_000_000_007  # @total
