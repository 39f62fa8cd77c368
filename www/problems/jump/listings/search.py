n = int(input())
digit = [[]]
for _ in range(n):
  digit.append([0, *map(int, input().split())])


def go(r, c):  # @enter.first @:r @:c
  if r > n or c > n:
    return 0
  if (r, c) == (n, n):  # @arrive
    return 1  # @arrive
  d = digit[r][c]  # @:d
  if d == 0:  # @deadEnd.zero
    return 0  # @deadEnd.zero
  right = go(r, c + d)  # @enter.right
  down = go(r + d, c)  # @enter.down
  return right + down  # @return @deadEnd.nonzero


print(go(1, 1))  # @total
