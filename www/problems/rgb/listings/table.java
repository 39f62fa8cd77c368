import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int cols = 3;
    int[][] cost = new int[n][cols];
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < cols; c++)
        cost[r][c] = in.nextInt();
    }
    int[][] dp = new int[n][cols];
    dp[0] = cost[0]; // @start
    for (int r = 1; r < n; r++) { // @:r
      for (int c = 0; c < cols; c++) { // @:c
        int best = dp[r-1][c == 0 ? 1 : 0]; // @pull
        for (int k = 0; k < cols; k++) { // @pull
          if (k == c) continue; // @pull
          best = Math.min(best, dp[r-1][k]); // @pull
        }
        dp[r][c] = cost[r][c] + best; // @pull
      }
    }
    int answer = dp[n-1][0]; // @last
    for (int c = 1; c < cols; c++) { // @last
      answer = Math.min(answer, dp[n-1][c]); // @last
    }
    System.out.println(answer); // @last
  }
}
