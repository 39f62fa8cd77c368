#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int rob(vector<int>& nums) {
    int n = nums.size();
    vector<int> dp(n);
    dp[0] = nums[0]; // @start
    for (int i = 1; i < n; i++) { // @:i
      int skip = dp[i-1]; // @pull
      int take = nums[i] + (i > 1 ? dp[i-2] : 0); // @pull
      dp[i] = max(skip, take); // @pull
    }
    return dp[n-1]; // @last
  }
};
