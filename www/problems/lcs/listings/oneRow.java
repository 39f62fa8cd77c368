import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    String a = in.next(), b = in.next();
    int n = a.length(), m = b.length();

    int[] dp = new int[m + 1]; // @start
    for (int i = 1; i <= n; i++) { // @:i
      int diag = 0;
      for (int j = 1; j <= m; j++) { // @:j
      // @wrongWay for (int j = m; j >= 1; j--) {
        int above = dp[j];
        if (a.charAt(i-1) == b.charAt(j-1)) // @pull.match
          dp[j] = diag + 1; // @pull.match
        else // @pull.mismatch
          dp[j] = Math.max(above, dp[j-1]); // @pull.mismatch
        diag = above;
      }
    }
    System.out.println(dp[m]); // @last
  }
}
