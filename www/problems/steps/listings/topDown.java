class Solution {
  int longest = 2;
  Long[] memo;

  long go(int i) { // @enter.root @:i
    if (memo[i] != null) return memo[i]; // @hit
    long ways = i == 0 ? 1 : 0; // @arrive
    for (int step = 1; step <= longest; step++) { // @:step
      if (step <= i) ways += go(i - step); // @enter.called
    }
    memo[i] = ways; // @return @arrive
    return memo[i]; // @return @arrive
  }

  public int climbStairs(int n) {
    memo = new Long[n + 1];
    return (int) go(n); // @total
  }
}
