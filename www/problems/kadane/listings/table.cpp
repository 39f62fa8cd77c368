#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int maxSubArray(vector<int>& nums) {
    int n = nums.size();
    vector<int> dp(n);
    dp[0] = nums[0]; // @start
    for (int i = 1; i < n; i++) { // @:i
      dp[i] = max(nums[i], dp[i-1] + nums[i]); // @pull
    }
    int best = dp[0]; // @last
    for (int sum : dp) best = max(best, sum); // @last
    return best; // @last
  }
};
