#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int coinChange(vector<int>& coins, int amount) {
    int INF = 1000000000;
    vector<int> dp(amount + 1); // @start
    for (int x = 1; x <= amount; x++) { // @:x
      int best = INF;
      for (int coin : coins) { // @pull
        if (coin > x) continue; // @pull
        best = min(best, dp[x-coin]); // @pull
      }
      dp[x] = 1 + best; // @pull
    }
    return dp[amount] >= INF ? -1 : dp[amount]; // @last
  }
};
