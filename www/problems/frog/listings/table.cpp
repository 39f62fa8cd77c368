#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, k;
  cin >> n >> k;
  vector<int> height(n);
  for (int i = 0; i < n; i++)
    cin >> height[i];
  int last = n - 1;
  vector<int> dp(last + 1); // @start
  for (int i = 1; i <= last; i++) { // @:i
    int best = 2000000000;
    for (int j = max(0, i - k); j < i; j++) { // @pull
      int jump = abs(height[i] - height[j]); // @pull
      best = min(best, dp[j] + jump); // @pull
    }
    dp[i] = best; // @pull
  }
  cout << dp[last] << '\n'; // @last
}
