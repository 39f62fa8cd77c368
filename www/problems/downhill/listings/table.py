n, m = map(int, input().split())
height = [
  list(map(int, input().split()))
  for _ in range(n)
]

def higher(r, c):
  for y, x in (r-1,c), (r,c-1), (r,c+1), (r+1,c):
    if 0 <= y < n and 0 <= x < m:
      if height[y][x] > height[r][c]:
        yield y, x

cells = [(r, c) for r in range(n) for c in range(m)]
cells.sort(key=lambda at: -height[at[0]][at[1]])
dp = [[0] * m for _ in range(n)]
for r, c in cells:  # @:r @:c
  if (r, c) == (0, 0):  # @start
    dp[r][c] = 1  # @start
  else:
    dp[r][c] = sum(  # @pull
      dp[y][x] for y, x in higher(r, c)  # @pull
    )
print(dp[n-1][m-1])  # @last
