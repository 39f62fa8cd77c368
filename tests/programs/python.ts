// Solutions in the styles that people keep them. `table` is the variable to replay, and `says` must be in the result.
const READ_SQUARE = `import sys
input = sys.stdin.readline
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]`;
const READ_RECTANGLE = `n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]`;
const RIGHT = /Your table is right/;

export const PYTHON = [
  {
    name: "padded, with puddles left at -1, a test call and a main",
    problem: "puddles",
    source: `def solution(m, n, puddles):
    road = [[0] * (m + 1) for _ in range(n + 1)]
    for x, y in puddles:
        road[y][x] = -1
    road[1][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if road[y][x] == -1:
                continue
            road[y][x] += max(road[y - 1][x], 0) + max(road[y][x - 1], 0)
    return road[n][m] % 1000000007

print(solution(4, 3, [[2, 2]]))
if __name__ == "__main__":
    print(solution(*eval(input()), "oops"))`,
    verdict: "pass",
    table: "road",
    says: [RIGHT, /padding row above/],
  },
  {
    name: "a border of ones that is never written",
    problem: "puddles",
    source: `def solution(m, n, puddles):
    dp = [[1] * m for _ in range(n)]
    for x, y in puddles:
        dp[y - 1][x - 1] = 0
    for i in range(1, n):
        for j in range(1, m):
            if dp[i][j]:
                dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007
    return dp[-1][-1]`,
    verdict: "wrong",
    table: "dp",
    suspects: ["border-ones"],
    says: [/3, 1, \[\[2, 1\]\]/, /entry is dp\[0\]\[2\]. No write changes it from 1, and 0 is right/],
  },
  {
    name: "one rolling row that forgets a puddle in the first column",
    problem: "puddles",
    source: `def solution(m, n, puddles):
    row = [1] + [0] * (m - 1)
    for y in range(n):
        for x in range(1, m):
            row[x] = 0 if [x + 1, y + 1] in puddles else (row[x] + row[x - 1]) % 1000000007
    return row[-1]`,
    verdict: "wrong",
    table: "row",
    says: [/2, 2, \[\[1, 2\]\]/, /entry is row\[0\]/, /one row, used again/],
    suspects: ["border-ones"],
  },
  {
    name: "transposed and oversized, in a global that is never cleared",
    problem: "puddles",
    source: `dp = [[0] * 101 for _ in range(101)]
def solution(m, n, puddles):
    dp[1][1] += 1
    for x in range(1, m + 1):
        for y in range(1, n + 1):
            if [x, y] not in puddles:
                dp[x][y] += dp[x - 1][y] + dp[x][y - 1]
    return dp[m][n] % 1000000007`,
    verdict: "pass",
    table: "dp",
    says: [RIGHT, /rows and columns swapped/],
  },
  {
    name: "a dictionary of tuples that counts to the goal, with no modulus",
    problem: "puddles",
    source: `def solution(m, n, puddles):
    seen = {}
    def go(x, y):
        if x > m or y > n or [x, y] in puddles:
            return 0
        if (x, y) == (m, n):
            return 1
        if (x, y) not in seen:
            seen[x, y] = go(x + 1, y) + go(x, y + 1)
        return seen[x, y]
    return go(1, 1)`,
    verdict: "wrong",
    table: "seen",
    suspects: ["no-modulus"],
    says: [/right apart from the modulus/, /filled from the other end/],
  },
  {
    name: "swapped coordinates",
    problem: "puddles",
    source: `def solution(m, n, puddles):
    wet = [[False] * m for _ in range(n)]
    for r, c in puddles:
        wet[r - 1][c - 1] = True
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    dp[0][1] = 1
    for r in range(n):
        for c in range(m):
            dp[r + 1][c + 1] = 0 if wet[r][c] else dp[r][c + 1] + dp[r + 1][c]
    return dp[n][m] % 1000000007`,
    verdict: "wrong",
    table: "dp",
    suspects: ["swapped-xy"],
    says: [/first wrong (write|entry)/],
  },
  {
    name: "a table one column short",
    problem: "puddles",
    source: `def solution(m, n, puddles):
    dp = [[0] * 100 for _ in range(101)]
    dp[0][1] = 1
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            dp[r][c] = 0 if [c, r] in puddles else dp[r - 1][c] + dp[r][c - 1]
    return dp[n][m] % 1000000007`,
    verdict: "error",
    table: "dp",
    says: [/crashed at line 6, on this input \(1 row × 100 columns\)/, /IndexError/, /up to where it stopped/],
  },
  {
    name: "rows that are all one list",
    problem: "puddles",
    source: `def solution(m, n, puddles):
    dp = [[0] * (m + 1)] * (n + 1)
    dp[1][1] = 1
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if [c, r] not in puddles and (r, c) != (1, 1):
                dp[r][c] = (dp[r - 1][c] + dp[r][c - 1]) % 1000000007
    return dp[n][m]`,
    verdict: "wrong",
    table: "dp",
    says: [/one and the same list/],
  },
  {
    name: "dead ends quadrupled, a local file, and exit()",
    problem: "jump",
    source: `import sys
sys.stdin = open("C:/study/input.txt", "r")
def solution():
    n = int(input())
    a = [list(map(int, input().split())) for _ in range(n)]
    d = [[0] * n for _ in range(n)]
    d[0][0] = 1
    for i in range(n):
        for j in range(n):
            if i == j == n - 1:
                print(d[i][j])
                exit()
            if i + a[i][j] < n:
                d[i + a[i][j]][j] += d[i][j]
            if j + a[i][j] < n:
                d[i][j + a[i][j]] += d[i][j]
solution()
print("never")`,
    verdict: "pass",
    table: "d",
    says: [RIGHT, /opens the file “C:\/study\/input.txt”/],
  },
  {
    name: "the goal jumps too",
    problem: "jump",
    source: `${READ_SQUARE}
d = [[0] * n for _ in range(n)]
d[0][0] = 1
for i in range(n):
    for j in range(n):
        for y, x in (i + a[i][j], j), (i, j + a[i][j]):
            if y < n and x < n:
                d[y][x] += d[i][j]
print("table", d[0])
print(d[-1][-1])`,
    verdict: "wrong",
    table: "d",
    suspects: ["goal-pushes"],
    says: [/It leaves 80 in d\[3\]\[3\]/, /table \[1, /],
  },
  {
    name: "a search with a visited flag",
    problem: "jump",
    source: `from collections import deque
${READ_SQUARE}
visited = [[False] * n for _ in range(n)]
queue, count = deque([(0, 0)]), 0
while queue:
    r, c = queue.popleft()
    for y, x in (r + a[r][c], c), (r, c + a[r][c]):
        if y == x == n - 1:
            count += 1
        elif y < n and x < n and not visited[y][x]:
            visited[y][x] = True
            queue.append((y, x))
print(count)`,
    verdict: "wrong",
    suspects: ["visited-flag"],
    says: [/found no table/],
  },
  {
    name: "a search that takes any 0 for the goal: wrong and slow",
    problem: "jump",
    source: `${READ_SQUARE}
def go(r, c):
    if r >= n or c >= n:
        return 0
    return 1 if a[r][c] == 0 else go(r + a[r][c], c) + go(r, c + a[r][c])
print(go(0, 0))`,
    verdict: "wrong",
    suspects: ["any-zero-is-goal"],
    says: [/also too slow/, /found no table/],
  },
  {
    name: "the direction first, in another order, checking one cell",
    problem: "pipe",
    source: `${READ_SQUARE}
dp = [[[0] * n for _ in range(n)] for _ in range(3)]
dp[0][0][1] = 1
for r in range(n):
    for c in range(2, n):
        if a[r][c] == 0:
            dp[0][r][c] = dp[0][r][c - 1] + dp[1][r][c - 1]
            if r > 0:
                dp[2][r][c] = dp[2][r - 1][c] + dp[1][r - 1][c]
                dp[1][r][c] = sum(dp[k][r - 1][c - 1] for k in range(3))
print(sum(dp[k][-1][-1] for k in range(3)))`,
    verdict: "wrong",
    table: "dp",
    suspects: ["diagonal-one-cell"],
    says: [
      /It leaves 1 in dp\[\d\]\[1\]\[2\], and 0 is right/,
      /three tables in the order horizontal, diagonal, vertical/,
    ],
  },
  {
    name: "N × N × N, with right-angle turns",
    problem: "pipe",
    source: `${READ_SQUARE}
dp = [[[0] * n for _ in range(n)] for _ in range(n)]
dp[0][1][0] = 1
for r in range(n):
    for c in range(1, n):
        if a[r][c] or (r, c) == (0, 1):
            continue
        dp[r][c][0] = sum(dp[r][c - 1])
        if r:
            dp[r][c][1] = sum(dp[r - 1][c])
            if not a[r - 1][c] and not a[r][c - 1]:
                dp[r][c][2] = sum(dp[r - 1][c - 1])
print(sum(dp[n - 1][n - 1]))`,
    verdict: "wrong",
    table: "dp",
    suspects: ["right-angle-turns"],
    says: [/first wrong (write|entry)/],
  },
  {
    name: "three tables",
    problem: "pipe",
    source: `${READ_SQUARE}
diag, across, down = ([[0] * (n + 1) for _ in range(n + 1)] for _ in range(3))
across[1][2] = 1
for r in range(1, n + 1):
    for c in range(3, n + 1):
        if not a[r - 1][c - 1]:
            across[r][c] = across[r][c - 1] + diag[r][c - 1]
            down[r][c] = down[r - 1][c] + diag[r - 1][c]
            if not a[r - 2][c - 1] and not a[r - 1][c - 2]:
                diag[r][c] = across[r - 1][c - 1] + down[r - 1][c - 1] + diag[r - 1][c - 1]
print(across[n][n] + down[n][n] + diag[n][n])`,
    verdict: "pass",
    table: "diag, across, down",
    says: [RIGHT],
  },
  {
    name: "a cache keyed by words, in a thread",
    problem: "pipe",
    source: `import threading
from functools import lru_cache
${READ_SQUARE}
free = lambda r, c: r < n and c < n and not a[r][c]
@lru_cache(maxsize=None)
def ways(r, c, lie):
    if r == c == n - 1:
        return 1
    total = ways(r, c + 1, "H") if lie != "V" and free(r, c + 1) else 0
    if lie != "H" and free(r + 1, c):
        total += ways(r + 1, c, "V")
    if free(r, c + 1) and free(r + 1, c) and free(r + 1, c + 1):
        total += ways(r + 1, c + 1, "D")
    return total
threading.stack_size(1 << 26)
threading.Thread(target=lambda: print(ways(0, 1, "H"))).start()`,
    verdict: "pass",
    table: "ways",
    says: [RIGHT],
  },
  {
    name: "the input overwritten in place, without its first cell",
    problem: "candy",
    source: `${READ_RECTANGLE}
a[0][0] = 0
for i in range(n):
    for j in range(m):
        if i or j:
            a[i][j] += max(a[i - 1][j] if i else 0, a[i][j - 1] if j else 0)
print(a[n - 1][m - 1])`,
    verdict: "wrong",
    table: "a",
    suspects: ["start-not-counted"],
    says: [/It leaves 0 in a\[0\]\[0\], and 1 is right/],
  },
  {
    name: "a table that leaves each cell's own candy out",
    problem: "candy",
    source: `${READ_RECTANGLE}
before = [[0] * m for _ in range(n)]
for i in range(n):
    for j in range(m):
        before[i][j] = max(before[i - 1][j] + a[i - 1][j] if i else 0, before[i][j - 1] + a[i][j - 1] if j else 0)
print(before[n - 1][m - 1] + a[n - 1][m - 1] + 1)`,
    verdict: "wrong",
    table: "before",
    says: [/cannot tell what this table’s numbers mean/],
  },
  {
    name: "a cache and a generator, 1,999 calls deep",
    problem: "candy",
    source: `import sys, functools
sys.setrecursionlimit(10 ** 6)
n, m, *cells = map(int, sys.stdin.buffer.read().split())
@functools.cache
def best(r, c):
    if r < 0 or c < 0:
        return 0
    return cells[r * m + c] + max(best(y, x) for y, x in ((r - 1, c), (r, c - 1)))
print(best(n - 1, m - 1))`,
    verdict: "pass",
    table: "best",
    says: [RIGHT],
  },
  {
    name: "a start that the loop overwrites, which leaves only zeros",
    problem: "puddles",
    source: `def solution(m, n, puddles):
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    ways[1][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            ways[y][x] = 0 if [x, y] in puddles else ways[y - 1][x] + ways[y][x - 1]
    return ways[n][m] % 1000000007`,
    verdict: "wrong",
    table: "ways",
    says: [/line 6. It leaves 0 in ways\[1\]\[1\], and 1 is right/],
  },
  {
    name: "one that trusts the puddles to come in order",
    problem: "puddles",
    source: `def solution(m, n, puddles):
    row = [0, 1] + [0] * m
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if puddles and puddles[0] == [x, y]:
                row[puddles.pop(0)[0]] = 0
            else:
                row[x] = (row[x] + row[x - 1]) % 1000000007
    return row[m]`,
    verdict: "wrong",
    says: [/\[\[\d, \d\], \[\d, \d\]\]/],
  },
  {
    name: "a memo by setdefault, which breaks a built-in for whoever comes next",
    problem: "puddles",
    source: `import builtins
assert not hasattr(builtins, "left_over")
builtins.left_over = True
def solution(m, n, puddles):
    known = {(1, 1): 1}
    def ways(x, y):
        if x * y == 0 or [x, y] in puddles: return 0
        return known[x, y] if (x, y) in known else known.setdefault((x, y), ways(x - 1, y) + ways(x, y - 1))
    return ways(m, n) % 1000000007`,
    verdict: "pass",
    table: "known",
    says: [RIGHT],
  },
  {
    name: "a first row and column that are never filled, so that a tiny table is only read",
    problem: "candy",
    source: `n, m = map(int, input().split())
best = [[*map(int, input().split())] for _ in range(n)]
for r in range(1, n):
    for c in range(1, m):
        best[r][c] += max(best[r - 1][c], best[r][c - 1])
print(best[-1][-1])`,
    verdict: "wrong",
    table: "best",
    suspects: ["start-not-counted"],
    says: [/No write changes it/],
  },
  {
    name: "fast input by descriptor, and output at exit",
    problem: "jump",
    source: `import atexit, io, os, sys
n, *a = map(int, os.read(sys.stdin.fileno(), 1 << 20).split())
sys.stdout = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(sys.stdout.getvalue()))
ways = [1] + [0] * (n * n - 1)
for at, d in enumerate(a):
    if d and at % n + d < n: ways[at + d] += ways[at]
    if d and at + d * n < n * n: ways[at + d * n] += ways[at]
print(ways[-1])
os.write(2, b"done")`,
    verdict: "pass",
    table: "ways",
    says: [RIGHT],
  },
  {
    name: "a cached helper that uses LeetCode's imports",
    problem: "minpath",
    source: `class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        @cache
        def go(r: int, c: int) -> Optional[int]:
            if r < 0 or c < 0:
                return inf
            return grid[r][c] + (min(go(r - 1, c), go(r, c - 1)) if r or c else pow(2, 2, 4))
        return go(len(grid) - 1, len(grid[0]) - 1)`,
    verdict: "pass",
    table: "go",
    says: [RIGHT],
  },
  {
    name: "a memo on self, counting to the goal",
    problem: "minpath",
    source: `class Solution:
    def __init__(self):
        self.memo = collections.defaultdict(int)
    def minPathSum(self, grid):
        return self.go(grid, 0, 0)
    def go(self, grid, r, c):
        if r == len(grid) or c == len(grid[0]):
            return math.inf
        if (r, c) not in self.memo:
            rest = min(self.go(grid, r + 1, c), self.go(grid, r, c + 1))
            self.memo[r, c] = grid[r][c] + (0 if rest == inf else rest)
        return self.memo[r, c]`,
    verdict: "pass",
    table: "self.memo",
    says: [RIGHT],
  },
  {
    name: "a free function that overwrites its argument, with a border of zeros",
    problem: "minpath",
    source: `def minPathSum(grid):
    for r, c in product(range(len(grid)), range(len(grid[0]))):
        grid[r][c] += min(grid[r - 1][c] if r else 0, grid[r][c - 1] if c else 0)
    return grid[-1][-1]`,
    verdict: "wrong",
    table: "grid",
    suspects: ["zero-border"],
    says: [/first wrong (write|entry)/],
  },
  {
    name: "a method of another name",
    problem: "minpath",
    source: "class Solution:\n    def min_path_sum(self, grid):\n        return 0",
    verdict: "error",
    says: [/We found no minPathSum\(grid\) to call/],
  },
  {
    name: "a cached method, 2,000 calls deep with the usual limit",
    problem: "lcs",
    source: `class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        self.a, self.b = text1, text2
        return self.go(len(text1), len(text2))
    @lru_cache(None)
    def go(self, i, j):
        if i == 0 or j == 0:
            return 0
        if self.a[i - 1] == self.b[j - 1]:
            return self.go(i - 1, j - 1) + 1
        return max(self.go(i - 1, j), self.go(i, j - 1))`,
    verdict: "pass",
    table: "go",
    says: [RIGHT, /LeetCode 1143/],
  },
  {
    name: "line breaks read as letters",
    problem: "lcs",
    source: `import sys
input = sys.stdin.readline
a = input()
b = input()
dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
for i in range(1, len(a) + 1):
    for j in range(1, len(b) + 1):
        dp[i][j] = dp[i - 1][j - 1] + 1 if a[i - 1] == b[j - 1] else max(dp[i - 1][j], dp[i][j - 1])
print(dp[-1][-1])`,
    verdict: "wrong",
    says: [/keeps the line break/, /cannot tell what this table/],
  },
  {
    name: "a table of suffixes",
    problem: "lcs",
    source: `class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        dp = [[0] * (len(text2) + 1) for _ in range(len(text1) + 1)]
        for i in range(len(text1) - 1, -1, -1):
            for j in range(len(text2) - 1, -1, -1):
                dp[i][j] = 1 + dp[i + 1][j + 1] if text1[i] == text2[j] else max(dp[i][j + 1], dp[i + 1][j])
        return dp[0][0]`,
    verdict: "pass",
    table: "dp",
    says: [RIGHT],
  },
  {
    name: "matrices counted from 1, split only at the ends",
    problem: "chain",
    source: `n = int(input())
sides = [tuple(map(int, input().split())) for _ in range(n)]
p = [sides[0][0]] + [c for _, c in sides]
m = [[0] * (n + 1) for _ in range(n + 1)]
for i in range(n, 0, -1):
    for j in range(i + 1, n + 1):
        m[i][j] = min(m[i][k] + m[k + 1][j] + p[i - 1] * p[k] * p[j] for k in (i, j - 1))
print(m[1][n])`,
    verdict: "wrong",
    table: "m",
    suspects: ["ends-only"],
    says: [/first wrong (write|entry)/],
  },
];
