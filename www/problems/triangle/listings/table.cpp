#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<vector<int>> triangle) {
  int n = triangle.size();
  vector<int> row(n);
  vector<vector<int>> dp(n, row);
  dp[0][0] = triangle[0][0]; // @start
  for (int r = 1; r < n; r++) { // @:r
    for (int c = 0; c <= r; c++) { // @:c
      int best = dp[r-1][c > 0 ? c - 1 : c]; // @pull
      if (c < r) best = max(best, dp[r-1][c]); // @pull.above
      dp[r][c] = triangle[r][c] + best; // @pull
    }
  }
  int answer = dp[n-1][0]; // @last
  for (int c = 1; c < n; c++) { // @last
    answer = max(answer, dp[n-1][c]); // @last
  }
  return answer; // @last
}
