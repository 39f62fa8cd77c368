n = int(input())
digit = [[]]
for _ in range(n):
  digit.append([0, *map(int, input().split())])
memo = {(1, 1): 1}  # @arrive


def go(r, c):  # @enter.first @:r @:c
  if (r, c) in memo:  # @hit
    return memo[r, c]  # @hit
  ways = 0
  for d in range(1, min(c, 10)):
    if digit[r][c-d] == d:
      ways += go(r, c - d)  # @enter.right
  for d in range(1, min(r, 10)):
    if digit[r-d][c] == d:
      ways += go(r - d, c)  # @enter.down
  memo[r, c] = ways  # @return @deadEnd
  return ways  # @return @deadEnd


print(go(n, n))  # @total
