import sys
sys.setrecursionlimit(200_000)

n, k = map(int, input().split())
height = list(map(int, input().split()))
last = n - 1
memo = [None] * (last + 1)

def go(i):  # @enter.root @:i
  if memo[i] is not None:  # @hit
    return memo[i]  # @hit
  if i == 0:  # @arrive
    memo[i] = 0  # @arrive
    return 0  # @arrive
  best = float("inf")
  for j in reversed(range(max(0, i - k), i)):  # @:j
    jump = abs(height[i] - height[j])
    best = min(best, go(j) + jump)  # @enter.called
  memo[i] = best  # @return
  return best  # @return

print(go(last))  # @total
