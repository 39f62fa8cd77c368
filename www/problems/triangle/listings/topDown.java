class Solution {
  int[][] triangle;
  Integer[][] memo;

  int go(int r, int c) { // @enter.root @:r @:c
    if (memo[r][c] != null) return memo[r][c]; // @hit
    int best = 0; // @arrive
    if (c > 0) best = go(r - 1, c - 1); // @enter.left
    if (c < r) {
      int above = go(r - 1, c); // @enter.above
      best = c > 0 ? Math.max(best, above) : above;
    }
    return memo[r][c] = triangle[r][c] + best; // @return @arrive
  }

  public int solution(int[][] triangle) {
    int n = triangle.length;
    this.triangle = triangle;
    memo = new Integer[n][n];
    int answer = go(n - 1, 0);
    for (int c = 1; c < n; c++)
      answer = Math.max(answer, go(n - 1, c));
    return answer; // @total
  }
}
