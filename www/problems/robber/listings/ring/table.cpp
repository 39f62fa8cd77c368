#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int rob(vector<int>& nums) {
    int n = nums.size();
    if (n == 1) return nums[0];
    vector<int> row(n);
    vector<vector<int>> dp(2, row);
    dp[0][0] = nums[0]; // @start
    for (int r = 0; r < 2; r++) { // @:r
      int leftOut = r == 0 ? n - 1 : 0;
      for (int i = 1; i < n; i++) { // @:i
        int best = dp[r][i-1]; // @pull
        if (i != leftOut) { // @pull
          int before = i > 1 ? dp[r][i-2] : 0; // @pull.take
          best = max(best, before + nums[i]); // @pull.take
        }
        dp[r][i] = best; // @pull
      }
    }
    return max(dp[0][n-1], dp[1][n-1]); // @last
  }
};
