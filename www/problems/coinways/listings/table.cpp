#include <vector>
using namespace std;

class Solution {
public:
  int change(int amount, vector<int>& coins) {
    int n = coins.size();
    // Cells that the answer skips may wrap round.
    vector<unsigned> row(amount + 1); // @start
    vector<vector<unsigned>> dp(n + 1, row); // @start
    dp[0][0] = 1; // @start.first
    for (int i = 1; i <= n; i++) { // @:i
      int coin = coins[i-1]; // @:coin
      for (int x = 0; x <= amount; x++) { // @:x
        unsigned ways = dp[i-1][x]; // @pull
        if (coin <= x) ways += dp[i][x-coin]; // @pull.fits
        dp[i][x] = ways; // @pull
      }
    }
    return dp[n][amount]; // @last
  }
};
