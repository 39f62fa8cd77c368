def solution(triangle):
  n = len(triangle)

  def go(r, c):  # @enter.root @:r @:c
    if r == 0:  # @arrive
      return triangle[0][0]  # @arrive
    parents = []
    if c > 0:
      parents.append(go(r - 1, c - 1))  # @enter.left
    if c < r:
      parents.append(go(r - 1, c))  # @enter.above
    return triangle[r][c] + max(parents)  # @return

  return max(go(n - 1, c) for c in range(n))  # @total
