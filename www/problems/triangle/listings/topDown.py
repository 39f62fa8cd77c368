def solution(triangle):
  n = len(triangle)
  memo = [[None] * n for _ in range(n)]

  def go(r, c):  # @enter.root @:r @:c
    if memo[r][c] is not None:  # @hit
      return memo[r][c]  # @hit
    parents = []
    if c > 0:
      parents.append(go(r - 1, c - 1))  # @enter.left
    if c < r:
      parents.append(go(r - 1, c))  # @enter.above
    best = max(parents, default=0)  # @return @arrive
    memo[r][c] = triangle[r][c] + best  # @return @arrive
    return memo[r][c]  # @return @arrive

  return max(go(n - 1, c) for c in range(n))  # @total
