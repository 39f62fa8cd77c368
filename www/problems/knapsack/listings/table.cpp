#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, room;
  cin >> n >> room;
  vector<long long> row(room + 1); // @start
  vector<vector<long long>> dp(n + 1, row); // @start
  for (int i = 1; i <= n; i++) { // @:i
    int w, v;
    cin >> w >> v; // @:w @:v
    for (int x = 0; x <= room; x++) { // @:x
      long long best = dp[i-1][x]; // @pull
      if (w <= x) {
        best = max(best, dp[i-1][x-w] + v); // @pull.fits
      }
      dp[i][x] = best; // @pull
    }
  }
  cout << dp[n][room] << '\n'; // @last
}
