class Solution {
  char[] a, b;
  Integer[][] memo;

  int go(int i, int j) { // @enter.root @:i @:j
    if (memo[i][j] != null) return memo[i][j]; // @hit
    if (i == 0 || j == 0) // @arrive
      return memo[i][j] = i + j; // @arrive
    int least = go(i - 1, j - 1); // @enter.replace
    if (a[i-1] == b[j-1]) // @return.match
      return memo[i][j] = least; // @return.match
    least = Math.min(least, go(i - 1, j)); // @enter.delete
    least = Math.min(least, go(i, j - 1)); // @enter.insert
    return memo[i][j] = 1 + least; // @return.mismatch
  }

  public int minDistance(String word1,
                         String word2) {
    a = word1.toCharArray();
    b = word2.toCharArray();
    memo = new Integer[a.length + 1][b.length + 1];
    return go(a.length, b.length); // @total
  }
}
