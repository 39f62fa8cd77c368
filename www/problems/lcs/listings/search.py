a = input().strip()
b = input().strip()


def go(i, j):  # @enter.first @:i @:j
  if i == 0 or j == 0:  # @arrive
    return 0  # @arrive
  if a[i-1] == b[j-1]:
    return go(i - 1, j - 1) + 1  # @enter.diagonal @return.match
  up = go(i - 1, j)  # @enter.down
  left = go(i, j - 1)  # @enter.right
  return max(up, left)  # @return.mismatch


print(go(len(a), len(b)))  # @total
