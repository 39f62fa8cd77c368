class Solution {
  static final int INF = 1000000000;
  int[] coins;
  Integer[] memo;

  int go(int x) { // @enter.root @:x
    if (memo[x] != null) return memo[x]; // @hit
    if (x == 0) return memo[x] = 0; // @arrive
    int best = INF;
    for (int coin : coins) { // @:coin
      if (coin <= x)
        best = Math.min(best, go(x - coin)); // @enter.called
    }
    return memo[x] = 1 + best; // @return
  }

  public int coinChange(int[] coins, int amount) {
    this.coins = coins;
    memo = new Integer[amount + 1];
    int fewest = go(amount);
    return fewest >= INF ? -1 : fewest; // @total
  }
}
