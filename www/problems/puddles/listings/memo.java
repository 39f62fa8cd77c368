class Solution {
  int n, m;
  boolean[][] wet;
  Integer[][] memo;

  int go(int r, int c) { // @enter.first @:r @:c
    if (r > n || c > m || wet[r][c]) return 0; // @blocked
    if (memo[r][c] != null) return memo[r][c]; // @hit
    if (r == n && c == m) return memo[r][c] = 1; // @arrive
    int ways = go(r, c + 1); // @enter.right
    ways += go(r + 1, c); // @enter.down
    return memo[r][c] = ways % 1_000_000_007; // @return @deadEnd
  }

  public int solution(int m, int n,
                      int[][] puddles) {
    this.n = n;
    this.m = m;
    wet = new boolean[n + 1][m + 1];
    for (int[] p : puddles) wet[p[1]][p[0]] = true;
    memo = new Integer[n + 1][m + 1];
    return go(1, 1); // @total
  }
}
