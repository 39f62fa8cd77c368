#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
  int minDistance(string word1, string word2) {
    string &a = word1, &b = word2;
    int n = a.size();
    int m = b.size();
    vector<int> row(m + 1);
    vector<vector<int>> dp(n + 1, row);
    for (int i = 0; i <= n; i++) { // @:i
      for (int j = 0; j <= m; j++) { // @:j
        if (i == 0 || j == 0) { // @start
          dp[i][j] = i + j; // @start
        } else if (a[i-1] == b[j-1]) { // @pull.match
          dp[i][j] = dp[i-1][j-1]; // @pull.match
        } else {
          int least = dp[i-1][j-1]; // @pull.mismatch
          least = min(least, dp[i-1][j]); // @pull.mismatch
          least = min(least, dp[i][j-1]); // @pull.mismatch
          dp[i][j] = 1 + least; // @pull.mismatch
        }
      }
    }
    return dp[n][m]; // @last
  }
};
