import java.util.Arrays;
import java.util.Scanner;

public class Main {
  static int cols = 3;
  static int[][] cost;
  static Integer[][] memo;

  // The best of row r, but for one column.
  static int best(int r, int barred) {
    Integer best = null;
    for (int k = 0; k < cols; k++) { // @:k
      if (k == barred) continue;
      int sum = go(r, k); // @enter.called
      best = best == null ? sum : Math.min(best, sum);
    }
    return best;
  }

  static int go(int r, int c) { // @enter.root @:r @:c
    if (memo[r][c] != null) return memo[r][c]; // @hit
    int above = r == 0 ? 0 : best(r - 1, c); // @enter.called @arrive
    return memo[r][c] = cost[r][c] + above; // @return @arrive
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    cost = new int[n][cols];
    for (int[] row : cost)
      Arrays.setAll(row, c -> in.nextInt());
    memo = new Integer[n][cols];
    System.out.println(best(n - 1, -1)); // @total
  }
}
