n = int(input())
r, c = [0] * n, [0] * n
for i in range(n):
  r[i], c[i] = map(int, input().split())


def go(i, j):  # @enter.first @:i @:j
  if i == j:  # @arrive
    return 0  # @arrive
  best = float("inf")
  for k in range(i, j):  # @:k
    left = go(i, k)  # @enter.right
    right = go(k + 1, j)  # @enter.down
    last = r[i] * c[k] * c[j]
    best = min(best, left + right + last)
  return best  # @return


print(go(0, n - 1))  # @total
