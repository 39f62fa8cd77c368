import java.util.Scanner;

public class Main {
  static Integer[] memo;

  static int go(int x) { // @enter.root @:x
    if (memo[x] != null) return memo[x]; // @hit
    if (x == 1) return memo[x] = 0; // @arrive
    int best = go(x - 1); // @enter.less
    if (x % 2 == 0 && x > 2)
      best = Math.min(best, go(x / 2)); // @enter.half
    if (x % 3 == 0)
      best = Math.min(best, go(x / 3)); // @enter.third
    return memo[x] = 1 + best; // @return
  }

  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    memo = new Integer[n + 1];
    // The usual stack is too small for this.
    Runnable run = () ->
      System.out.println(go(n)); // @total
    new Thread(null, run, "", 1 << 28).start();
  }
}
