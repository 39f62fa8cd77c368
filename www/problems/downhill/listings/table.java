import java.util.Arrays;
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int[] dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};
    // Cell (r, c) is number r * m + c.
    int[] height = new int[n * m];
    for (int at = 0; at < n * m; at++)
      height[at] = in.nextInt();
    Integer[] order = new Integer[n * m];
    Arrays.setAll(order, at -> at);
    Arrays.sort(order,
      (a, b) -> height[b] - height[a]);
    long[][] dp = new long[n][m];
    dp[0][0] = 1; // @start
    for (int at : order) {
      int r = at / m, c = at % m; // @:r @:c
      if (at == 0) continue;
      for (int d = 0; d < 4; d++) { // @pull
        int y = r + dr[d], x = c + dc[d]; // @pull
        if (y < 0 || y >= n) continue;
        if (x < 0 || x >= m) continue;
        if (height[y * m + x] > height[at]) { // @pull
          dp[r][c] += dp[y][x]; // @pull
        }
      }
    }
    System.out.println(dp[n-1][m-1]); // @last
  }
}
