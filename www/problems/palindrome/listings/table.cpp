#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
  int longestPalindromeSubseq(string s) {
    int n = s.size();
    vector<int> row(n);
    vector<vector<int>> dp(n, row);
    for (int gap = 0; gap < n; gap++) { // @:gap
      for (int i = 0; i + gap < n; i++) { // @:i
        int j = i + gap; // @:j
        if (i == j) { // @start
          dp[i][j] = 1; // @start
        } else if (s[i] == s[j]) { // @pull.match
          dp[i][j] = dp[i+1][j-1] + 2; // @pull.match
        } else {
          int below = dp[i+1][j]; // @pull.mismatch
          dp[i][j] = max(below, dp[i][j-1]); // @pull.mismatch
        }
      }
    }
    return dp[0][n-1]; // @last
  }
};
