import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), k = in.nextInt();
    int[] height = new int[n];
    for (int i = 0; i < n; i++)
      height[i] = in.nextInt();
    int last = n - 1;
    int[] dp = new int[last + 1]; // @start
    for (int i = 1; i <= last; i++) { // @:i
      int best = 2000000000;
      for (int j = Math.max(0, i - k); j < i; j++) { // @pull
        int jump = Math.abs(height[i] - height[j]); // @pull
        best = Math.min(best, dp[j] + jump); // @pull
      }
      dp[i] = best; // @pull
    }
    System.out.println(dp[last]); // @last
  }
}
