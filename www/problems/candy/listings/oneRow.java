import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int[][] candy = new int[n + 1][m + 1];
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= m; c++)
        candy[r][c] = in.nextInt();
    }
    int[] dp = new int[m + 1];
    dp[1] = candy[1][1]; // @start
    for (int r = 1; r <= n; r++) { // @:r
      int diag = 0;
      for (int c = 1; c <= m; c++) { // @:c
      // @wrongWay for (int c = m; c >= 1; c--) {
        if (r == 1 && c == 1) continue;
        int above = dp[c]; // @pull
        int best = Math.max(above, dp[c-1]); // @pull
        dp[c] = candy[r][c] + Math.max(best, c > 1 ? diag : 0); // @pull
        diag = above; // @pull
      }
    }
    System.out.println(dp[m]); // @last
  }
}
