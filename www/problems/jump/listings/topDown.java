import java.util.Scanner;

public class Main {
  static int[][] digit;
  static Long[][] memo;

  static long go(int r, int c) { // @enter.first @:r @:c
    if (memo[r][c] != null) return memo[r][c]; // @hit
    if (r == 1 && c == 1) return memo[r][c] = 1L; // @arrive
    long ways = 0;
    for (int d = 1; d < c && d <= 9; d++) {
      if (digit[r][c-d] == d) ways += go(r, c - d); // @enter.right
    }
    for (int d = 1; d < r && d <= 9; d++) {
      if (digit[r-d][c] == d) ways += go(r - d, c); // @enter.down
    }
    return memo[r][c] = ways; // @return @deadEnd
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    digit = new int[n + 1][n + 1];
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= n; c++)
        digit[r][c] = in.nextInt();
    }
    memo = new Long[n + 1][n + 1];
    System.out.println(go(n, n)); // @total
  }
}
