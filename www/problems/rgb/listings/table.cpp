#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;
  int cols = 3;
  vector<int> row(cols);
  vector<vector<int>> cost(n, row);
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < cols; c++)
      cin >> cost[r][c];
  }
  vector<vector<int>> dp(n, row);
  dp[0] = cost[0]; // @start
  for (int r = 1; r < n; r++) { // @:r
    for (int c = 0; c < cols; c++) { // @:c
      int best = dp[r-1][c == 0 ? 1 : 0]; // @pull
      for (int k = 0; k < cols; k++) { // @pull
        if (k == c) continue; // @pull
        best = min(best, dp[r-1][k]); // @pull
      }
      dp[r][c] = cost[r][c] + best; // @pull
    }
  }
  int answer = dp[n-1][0]; // @last
  for (int c = 1; c < cols; c++) { // @last
    answer = min(answer, dp[n-1][c]); // @last
  }
  cout << answer << '\n'; // @last
}
