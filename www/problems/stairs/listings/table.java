import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int[] score = new int[n + 1];
    for (int i = 1; i <= n; i++)
      score[i] = in.nextInt();
    int[] dp = new int[n + 1]; // @start.first
    for (int i = 1; i <= n; i++) { // @:i
      if (i <= 2) { // @start
        dp[i] = score[i-1] + score[i]; // @start
      } else {
        int leap = dp[i-2]; // @pull
        int pair = dp[i-3] + score[i-1]; // @pull
        dp[i] = score[i] + Math.max(leap, pair); // @pull
      }
    }
    System.out.println(dp[n]); // @last
  }
}
