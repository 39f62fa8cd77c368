import java.util.Arrays;
import java.util.Scanner;

public class Main {
  static int k;
  static int[] height;
  static Integer[] memo;

  static int go(int i) { // @enter.root @:i
    if (memo[i] != null) return memo[i]; // @hit
    if (i == 0) return memo[i] = 0; // @arrive
    int best = Integer.MAX_VALUE;
    for (int j = i - 1; j >= Math.max(0, i - k); j--) { // @:j
      int jump = Math.abs(height[i] - height[j]);
      best = Math.min(best, go(j) + jump); // @enter.called
    }
    return memo[i] = best; // @return
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    k = in.nextInt();
    height = new int[n];
    Arrays.setAll(height, i -> in.nextInt());
    int last = n - 1;
    memo = new Integer[last + 1];
    // The usual stack is too small for this.
    Runnable run = () ->
      System.out.println(go(last)); // @total
    new Thread(null, run, "", 1 << 28).start();
  }
}
