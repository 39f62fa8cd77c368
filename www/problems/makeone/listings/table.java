import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int[] dp = new int[n + 1]; // @start
    for (int x = 2; x <= n; x++) { // @:x
      int best = dp[x-1]; // @pull
      if (x % 2 == 0) {
        best = Math.min(best, dp[x/2]); // @pull.half
      }
      if (x % 3 == 0) {
        best = Math.min(best, dp[x/3]); // @pull.third
      }
      dp[x] = 1 + best; // @pull
    }
    System.out.println(dp[n]); // @last
  }
}
