import sys
sys.setrecursionlimit(10_000)

n, room = map(int, input().split())
items = [
  tuple(map(int, input().split()))
  for _ in range(n)
]
memo = {}

def go(i, x):  # @enter.root @:i @:x
  if (i, x) in memo:  # @hit
    return memo[i, x]  # @hit
  best = 0  # @arrive
  if i > 0:
    w, v = items[i-1]  # @:w @:v
    best = go(i - 1, x)  # @enter.leave
    if w <= x:
      best = max(best, go(i - 1, x - w) + v)  # @enter.take
  memo[i, x] = best  # @return @arrive
  return best  # @return @arrive

print(go(n, room))  # @total
