n = int(input())
r, c = [0] * n, [0] * n
for i in range(n):
  r[i], c[i] = map(int, input().split())
memo = [[-1] * n for _ in range(n)]


def go(i, j):  # @enter.first @:i @:j
  if memo[i][j] != -1:  # @hit
    return memo[i][j]  # @hit
  best = 0 if i == j else float("inf")  # @arrive
  for k in range(i, j):  # @:k
    left = go(i, k)  # @enter.right
    right = go(k + 1, j)  # @enter.down
    last = r[i] * c[k] * c[j]
    best = min(best, left + right + last)
  memo[i][j] = best  # @return @arrive
  return best  # @return @arrive


print(go(0, n - 1))  # @total
