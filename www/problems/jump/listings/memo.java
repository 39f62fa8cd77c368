import java.util.Scanner;

public class Main {
  static int n;
  static int[][] digit;
  static Long[][] memo;

  static long go(int r, int c) { // @enter.first @:r @:c
    if (r > n || c > n) return 0;
    if (memo[r][c] != null) return memo[r][c]; // @hit
    int d = digit[r][c]; // @:d
    if (r == n && c == n) return memo[r][c] = 1L; // @arrive
    if (d == 0) return memo[r][c] = 0L; // @deadEnd.zero
    long ways = go(r, c + d); // @enter.right
    ways += go(r + d, c); // @enter.down
    return memo[r][c] = ways; // @return @deadEnd.nonzero
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    digit = new int[n + 1][n + 1];
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= n; c++)
        digit[r][c] = in.nextInt();
    }
    memo = new Long[n + 1][n + 1];
    System.out.println(go(1, 1)); // @total
  }
}
