import java.util.Scanner;

public class Main {
  static final int HORZ = 0, VERT = 1, DIAG = 2;
  static int n;
  static int[][] wall;
  static Long[][][] memo;

  static long go(int r, int c, int d) { // @enter.first @:r @:c @:d
    if (r > n || c > n || wall[r][c] == 1) // @blocked
      return 0; // @blocked
    if (d == DIAG) { // @swept
      if (wall[r-1][c] + wall[r][c-1] > 0) return 0; // @swept
    }
    if (memo[r][c][d] != null) // @hit
      return memo[r][c][d]; // @hit
    if (r == n && c == n) // @arrive
      return memo[r][c][d] = 1L; // @arrive
    long ways = 0;
    if (d != VERT) ways += go(r, c + 1, HORZ); // @enter.right
    if (d != HORZ) ways += go(r + 1, c, VERT); // @enter.down
    ways += go(r + 1, c + 1, DIAG); // @enter.diagonal
    return memo[r][c][d] = ways; // @return @deadEnd
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    wall = new int[n + 1][n + 1];
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= n; c++)
        wall[r][c] = in.nextInt();
    }
    memo = new Long[n + 1][n + 1][3];
    System.out.println(go(1, 2, HORZ)); // @total
  }
}
