def solution(m, n, puddles):
  wet = {(y, x) for x, y in puddles}
  memo = {}

  def go(r, c):  # @enter.first @:r @:c
    if r < 1 or c < 1 or (r, c) in wet:  # @blocked
      return 0  # @blocked
    if (r, c) in memo:  # @hit
      return memo[r, c]  # @hit
    ways = 1  # @arrive
    if (r, c) != (1, 1):
      ways = go(r - 1, c)  # @enter.down
      ways += go(r, c - 1)  # @enter.right
    memo[r, c] = ways % 1_000_000_007  # @return @arrive
    return memo[r, c]  # @return @arrive

  return go(n, m)  # @total
