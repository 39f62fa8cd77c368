import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), room = in.nextInt();
    long[][] dp = new long[n + 1][room + 1]; // @start
    for (int i = 1; i <= n; i++) { // @:i
      int w = in.nextInt(), v = in.nextInt(); // @:w @:v
      for (int x = 0; x <= room; x++) { // @:x
        long best = dp[i-1][x]; // @pull
        if (w <= x) {
          best = Math.max(best, dp[i-1][x-w] + v); // @pull.fits
        }
        dp[i][x] = best; // @pull
      }
    }
    System.out.println(dp[n][room]); // @last
  }
}
