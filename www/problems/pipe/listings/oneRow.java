import java.util.Scanner;

public class Main {
  static final int HORZ = 0, VERT = 1, DIAG = 2;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int[][] wall = new int[n + 1][n + 1];
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= n; c++)
        wall[r][c] = in.nextInt();
    }
    long[][] dp = new long[n + 1][3];
    dp[2][HORZ] = 1; // @start
    for (int r = 1; r <= n; r++) { // @:r
      long[] diag = new long[3];
      for (int c = 1; c <= n; c++) { // @:c
      // @wrongWay for (int c = n; c >= 1; c--) {
        if (r == 1 && c == 2) continue;
        long[] up = dp[c], left = dp[c-1]; // @pull
        long[] here = new long[3];
        if (wall[r][c] == 0) { // @blocked
          here[HORZ] = left[HORZ] + left[DIAG]; // @pull.right
          here[VERT] = up[VERT] + up[DIAG]; // @pull.down
          if (wall[r-1][c] + wall[r][c-1] == 0) // @swept
            here[DIAG] = diag[0] + diag[1] + diag[2]; // @pull.diagonal
        }
        dp[c] = here;
        diag = up;
      }
    }
    System.out.println(dp[n][0] + dp[n][1] + dp[n][2]); // @total
  }
}
