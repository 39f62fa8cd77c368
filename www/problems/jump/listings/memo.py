n = int(input())
digit = [[]]
for _ in range(n):
  digit.append([0, *map(int, input().split())])
memo = [[-1] * (n + 1) for _ in range(n + 1)]


def go(r, c):  # @enter.first @:r @:c
  if r > n or c > n:
    return 0
  if memo[r][c] != -1:  # @hit
    return memo[r][c]  # @hit
  d = digit[r][c]  # @:d
  if (r, c) == (n, n):  # @arrive
    ways = 1  # @arrive
  elif d == 0:  # @deadEnd.zero
    ways = 0  # @deadEnd.zero
  else:
    ways = go(r, c + d)  # @enter.right
    ways += go(r + d, c)  # @enter.down
  memo[r][c] = ways  # @return @arrive @deadEnd
  return ways  # @return @arrive @deadEnd


print(go(1, 1))  # @total
