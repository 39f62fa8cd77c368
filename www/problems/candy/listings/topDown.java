import java.util.Scanner;

public class Main {
  static int[][] candy;
  static Integer[][] memo;

  static int go(int r, int c) { // @enter.first @:r @:c
    if (r < 1 || c < 1) return 0;
    if (memo[r][c] != null) return memo[r][c]; // @hit
    int best = go(r - 1, c); // @enter.down
    best = Math.max(best, go(r, c - 1)); // @enter.right
    best = Math.max(best, go(r - 1, c - 1)); // @enter.diagonal
    return memo[r][c] = candy[r][c] + best; // @return @arrive
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    candy = new int[n + 1][m + 1];
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= m; c++)
        candy[r][c] = in.nextInt();
    }
    memo = new Integer[n + 1][m + 1];
    System.out.println(go(n, m)); // @total
  }
}
