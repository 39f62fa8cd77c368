def go(x):  # @enter.root @:x
  if x == 1:  # @arrive
    return 0  # @arrive
  best = go(x - 1)  # @enter.less
  if x % 2 == 0 and x > 2:
    best = min(best, go(x // 2))  # @enter.half
  if x % 3 == 0:
    best = min(best, go(x // 3))  # @enter.third
  return 1 + best  # @return

print(go(int(input())))  # @total
