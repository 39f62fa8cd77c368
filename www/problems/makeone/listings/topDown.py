import sys
sys.setrecursionlimit(2_000_000)

n = int(input())
memo = [None] * (n + 1)

def go(x):  # @enter.root @:x
  if memo[x] is not None:  # @hit
    return memo[x]  # @hit
  if x == 1:  # @arrive
    memo[x] = 0  # @arrive
    return 0  # @arrive
  best = go(x - 1)  # @enter.less
  if x % 2 == 0 and x > 2:
    best = min(best, go(x // 2))  # @enter.half
  if x % 3 == 0:
    best = min(best, go(x // 3))  # @enter.third
  memo[x] = 1 + best  # @return
  return memo[x]  # @return

print(go(n))  # @total
