def solution(m, n, puddles):
  wet = {(y, x) for x, y in puddles}
  memo = [[-1] * (m + 1) for _ in range(n + 1)]

  def go(r, c):  # @enter.first @:r @:c
    if r > n or c > m or (r, c) in wet:  # @blocked
      return 0  # @blocked
    if memo[r][c] != -1:  # @hit
      return memo[r][c]  # @hit
    if (r, c) == (n, m):  # @arrive
      ways = 1  # @arrive
    else:
      ways = go(r, c + 1)  # @enter.right
      ways += go(r + 1, c)  # @enter.down
    memo[r][c] = ways % 1_000_000_007  # @return @arrive
    return memo[r][c]  # @return @arrive

  return go(1, 1)  # @total
