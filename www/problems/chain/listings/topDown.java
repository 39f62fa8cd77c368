import java.util.Scanner;

public class Main {
  static int[] r, c;
  static Integer[][] memo;

  static int go(int i, int j) { // @enter.first @:i @:j
    if (memo[i][j] != null) return memo[i][j]; // @hit
    int best = i == j ? 0 : Integer.MAX_VALUE; // @arrive
    for (int k = i; k < j; k++) { // @:k
      int left = go(i, k); // @enter.right
      int right = go(k + 1, j); // @enter.down
      int last = r[i] * c[k] * c[j];
      best = Math.min(best, left + right + last);
    }
    return memo[i][j] = best; // @return @arrive
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    r = new int[n];
    c = new int[n];
    for (int i = 0; i < n; i++) {
      r[i] = in.nextInt();
      c[i] = in.nextInt();
    }
    memo = new Integer[n][n];
    System.out.println(go(0, n - 1)); // @total
  }
}
