class Solution {
  char[] s;
  Integer[][] memo;

  int go(int i, int j) { // @enter.root @:i @:j
    if (i > j) return 0;
    if (memo[i][j] != null) return memo[i][j]; // @hit
    if (i == j) return memo[i][j] = 1; // @arrive
    if (s[i] == s[j])
      return memo[i][j] = go(i + 1, j - 1) + 2; // @enter.inner @return.match
    int best = go(i + 1, j); // @enter.dropFirst
    best = Math.max(best, go(i, j - 1)); // @enter.dropLast
    return memo[i][j] = best; // @return.mismatch
  }

  public int longestPalindromeSubseq(String s) {
    int n = s.length();
    this.s = s.toCharArray();
    memo = new Integer[n][n];
    return go(0, n - 1); // @total
  }
}
