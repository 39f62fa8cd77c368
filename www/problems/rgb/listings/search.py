n, cols = int(input()), 3
cost = [
  list(map(int, input().split()))
  for _ in range(n)
]

def go(r, c):  # @enter.root @:r @:c
  if r == 0:  # @arrive
    return cost[0][c]  # @arrive
  above = []
  for k in range(cols):  # @:k
    if k != c:
      above.append(go(r - 1, k))  # @enter.called
  return cost[r][c] + min(above)  # @return

print(min(go(n - 1, c) for c in range(cols)))  # @total
