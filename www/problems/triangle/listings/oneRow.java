class Solution {
  public int solution(int[][] triangle) {
    int n = triangle.length;
    int[] dp = new int[n];
    dp[0] = triangle[0][0]; // @start
    for (int r = 1; r < n; r++) { // @:r
      for (int c = r; c >= 0; c--) { // @:c
      // @wrongWay for (int c = 0; c <= r; c++) {
        int left = c > 0 ? dp[c-1] : dp[c]; // @pull
        int above = c < r ? dp[c] : left; // @pull
        dp[c] = triangle[r][c] + Math.max(left, above); // @pull
      }
    }
    int answer = dp[0]; // @last
    for (int total : dp) answer = Math.max(answer, total); // @last
    return answer; // @last
  }
}
