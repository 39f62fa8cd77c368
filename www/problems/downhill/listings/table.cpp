#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
  // Cell (r, c) is number r * m + c.
  vector<int> height(n * m);
  for (int at = 0; at < n * m; at++)
    cin >> height[at];
  vector<int> order(n * m);
  iota(order.begin(), order.end(), 0);
  sort(order.begin(), order.end(),
    [&](int a, int b) {
      return height[a] > height[b];
    });
  // Cells off the routes may wrap round.
  vector<unsigned> row(m);
  vector<vector<unsigned>> dp(n, row);
  dp[0][0] = 1; // @start
  for (int at : order) {
    int r = at / m, c = at % m; // @:r @:c
    if (at == 0) continue;
    for (int d = 0; d < 4; d++) { // @pull
      int y = r + dr[d], x = c + dc[d]; // @pull
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      if (height[y * m + x] > height[at]) { // @pull
        dp[r][c] += dp[y][x]; // @pull
      }
    }
  }
  cout << dp[n-1][m-1] << '\n'; // @last
}
