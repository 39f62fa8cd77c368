// Follows the learner's file, and calls its `solution` with the board's arguments.
#include <string>
#include <vector>

int main() {
  int m, n, x, y;
  std::vector<std::vector<int>> puddles;
  scanf("%d, %d, [", &m, &n);
  while (scanf(" [%d, %d],", &x, &y) == 2) puddles.push_back({x, y});
  puddlejump::note("returned", std::to_string(solution(m, n, puddles)).c_str());
}
