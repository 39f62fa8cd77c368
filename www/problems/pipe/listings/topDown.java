import java.util.Scanner;

public class Main {
  static final int HORZ = 0, VERT = 1, DIAG = 2;
  static int[][] wall;
  static Long[][][] memo;

  static long all(int r, int c) {
    return go(r, c, HORZ) + go(r, c, VERT)
        + go(r, c, DIAG);
  }

  static long go(int r, int c, int d) { // @enter.root @:r @:c @:d
    if (r < 1 || c < 1 || wall[r][c] == 1) return 0; // @blocked
    if (d == DIAG && wall[r-1][c] + wall[r][c-1] > 0) // @swept
      return 0; // @swept
    if (memo[r][c][d] != null) return memo[r][c][d]; // @hit
    long ways;
    if (d == HORZ)
      ways = go(r, c - 1, HORZ) + go(r, c - 1, DIAG); // @enter.right
    else if (d == VERT)
      ways = go(r - 1, c, VERT) + go(r - 1, c, DIAG); // @enter.down
    else
      ways = all(r - 1, c - 1); // @enter.diagonal
    return memo[r][c][d] = ways; // @return @deadEnd
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    wall = new int[n + 1][n + 1];
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= n; c++)
        wall[r][c] = in.nextInt();
    }
    memo = new Long[n + 1][n + 1][3];
    memo[1][2][HORZ] = 1L; // @arrive
    System.out.println(all(n, n)); // @total
  }
}
