#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<int> score(n + 1);
  for (int i = 1; i <= n; i++)
    cin >> score[i];
  vector<int> dp(n + 1); // @start.first
  for (int i = 1; i <= n; i++) { // @:i
    if (i <= 2) { // @start
      dp[i] = score[i-1] + score[i]; // @start
    } else {
      int leap = dp[i-2]; // @pull
      int pair = dp[i-3] + score[i-1]; // @pull
      dp[i] = score[i] + max(leap, pair); // @pull
    }
  }
  cout << dp[n] << '\n'; // @last
}
