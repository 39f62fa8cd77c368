import java.util.Arrays;
import java.util.Scanner;

public class Main {
  static int[] dr = {-1, 0, 0, 1};
  static int[] dc = {0, -1, 1, 0};
  static int n, m;
  static int[][] height;
  static Long[][] memo;

  static long go(int r, int c) { // @enter.root @:r @:c
    if (memo[r][c] != null) return memo[r][c]; // @hit
    if (r == 0 && c == 0) return memo[r][c] = 1L; // @arrive
    long ways = 0;
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      if (height[y][x] > height[r][c])
        ways += go(y, x); // @enter.called
    }
    return memo[r][c] = ways; // @return
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    height = new int[n][m];
    for (int[] row : height)
      Arrays.setAll(row, c -> in.nextInt());
    memo = new Long[n][m];
    // The usual stack is too small for this.
    Runnable run = () ->
      System.out.println(go(n - 1, m - 1)); // @total
    new Thread(null, run, "", 1 << 28).start();
  }
}
