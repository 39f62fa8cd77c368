#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<int> dp(n + 1); // @start
  for (int x = 2; x <= n; x++) { // @:x
    int best = dp[x-1]; // @pull
    if (x % 2 == 0) {
      best = min(best, dp[x/2]); // @pull.half
    }
    if (x % 3 == 0) {
      best = min(best, dp[x/3]); // @pull.third
    }
    dp[x] = 1 + best; // @pull
  }
  cout << dp[n] << '\n'; // @last
}
