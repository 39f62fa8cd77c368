#include <vector>
using namespace std;

class Solution {
public:
  int climbStairs(int n) {
    int longest = 2;
    vector<long long> dp(n + 1);
    dp[0] = 1; // @start
    for (int i = 1; i <= n; i++) { // @:i
      long long ways = 0;
      for (int step = 1; step <= longest; step++) { // @pull
        if (step <= i) ways += dp[i-step]; // @pull
      }
      dp[i] = ways; // @pull
    }
    return dp[n]; // @last
  }
};
