n, room = map(int, input().split())
items = [
  tuple(map(int, input().split()))
  for _ in range(n)
]

def go(i, x):  # @enter.root @:i @:x
  if i == 0:  # @arrive
    return 0  # @arrive
  w, v = items[i-1]  # @:w @:v
  best = go(i - 1, x)  # @enter.leave
  if w <= x:
    best = max(best, go(i - 1, x - w) + v)  # @enter.take
  return best  # @return

print(go(n, room))  # @total
