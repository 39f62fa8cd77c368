class Solution {
  boolean[][] wet;
  Integer[][] memo;

  int go(int r, int c) { // @enter.first @:r @:c
    if (r < 1 || c < 1 || wet[r][c]) return 0; // @blocked
    if (memo[r][c] != null) return memo[r][c]; // @hit
    if (r == 1 && c == 1) return memo[r][c] = 1; // @arrive
    int ways = go(r - 1, c); // @enter.down
    ways += go(r, c - 1); // @enter.right
    return memo[r][c] = ways % 1_000_000_007; // @return
  }

  public int solution(int m, int n,
                      int[][] puddles) {
    wet = new boolean[n + 1][m + 1];
    for (int[] p : puddles) wet[p[1]][p[0]] = true;
    memo = new Integer[n + 1][m + 1];
    return go(n, m); // @total
  }
}
