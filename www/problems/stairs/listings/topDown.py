n = int(input())
score = [0] + [int(input()) for _ in range(n)]
memo = [None] * (n + 1)

def go(i):  # @enter.root @:i
  if memo[i] is not None:  # @hit
    return memo[i]  # @hit
  if i <= 2:  # @arrive
    memo[i] = sum(score[:i+1])  # @arrive
  else:
    leap = go(i - 2)  # @enter.leap
    pair = go(i - 3) + score[i-1]  # @enter.pair
    memo[i] = score[i] + max(leap, pair)  # @return
  return memo[i]  # @return @arrive

print(go(n))  # @total
