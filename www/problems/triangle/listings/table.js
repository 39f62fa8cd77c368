function solution(triangle) {
  const n = triangle.length;
  const row = () => Array(n).fill(0);
  const dp = Array.from({ length: n }, row);
  dp[0][0] = triangle[0][0]; // @start
  for (let r = 1; r < n; r++) {
    // @:r
    for (let c = 0; c <= r; c++) {
      // @:c
      let best = dp[r - 1][c > 0 ? c - 1 : c]; // @pull
      if (c < r)
        best = Math.max(best, dp[r - 1][c]); // @pull.above
      dp[r][c] = triangle[r][c] + best; // @pull
    }
  }
  let answer = dp[n - 1][0]; // @last
  for (let c = 1; c < n; c++) {
    // @last
    answer = Math.max(answer, dp[n - 1][c]); // @last
  }
  return answer; // @last
}
