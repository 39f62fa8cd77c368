class Solution {
  int[] coins;
  Integer[][] memo;

  int go(int i, int x) { // @enter.root @:i @:x
    if (memo[i][x] != null) return memo[i][x]; // @hit
    if (i == 0) // @arrive
      return memo[i][x] = x == 0 ? 1 : 0; // @arrive
    int coin = coins[i-1]; // @:coin
    int ways = go(i - 1, x); // @enter.without
    if (coin <= x) ways += go(i, x - coin); // @enter.with
    return memo[i][x] = ways; // @return
  }

  public int change(int amount, int[] coins) {
    int n = coins.length;
    this.coins = coins;
    memo = new Integer[n + 1][amount + 1];
    return go(n, amount); // @total
  }
}
