import java.util.Arrays;
import java.util.Scanner;

public class Main {
  static int[][] items;
  static long[][] memo;

  static long go(int i, int x) { // @enter.root @:i @:x
    if (memo[i][x] != -1) return memo[i][x]; // @hit
    if (i == 0) return memo[i][x] = 0; // @arrive
    int w = items[i-1][0], v = items[i-1][1]; // @:w @:v
    long best = go(i - 1, x); // @enter.leave
    if (w <= x)
      best = Math.max(best, go(i - 1, x - w) + v); // @enter.take
    return memo[i][x] = best; // @return
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), room = in.nextInt();
    items = new int[n][2];
    for (int[] item : items)
      Arrays.setAll(item, at -> in.nextInt());
    memo = new long[n + 1][room + 1];
    for (long[] row : memo) Arrays.fill(row, -1);
    System.out.println(go(n, room)); // @total
  }
}
