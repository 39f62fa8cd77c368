n = int(input())
score = [0] + [int(input()) for _ in range(n)]

def go(i):  # @enter.root @:i
  if i <= 2:  # @arrive
    return sum(score[:i+1])  # @arrive
  leap = go(i - 2)  # @enter.leap
  pair = go(i - 3) + score[i-1]  # @enter.pair
  return score[i] + max(leap, pair)  # @return

print(go(n))  # @total
