import java.util.Scanner;

public class Main {
  static char[] a, b;
  static Integer[][] memo;

  static int go(int i, int j) { // @enter.first @:i @:j
    if (memo[i][j] != null) return memo[i][j]; // @hit
    if (i == 0 || j == 0) return memo[i][j] = 0; // @arrive
    if (a[i-1] == b[j-1])
      return memo[i][j] = go(i - 1, j - 1) + 1; // @enter.diagonal @return.match
    int up = go(i - 1, j); // @enter.down
    int left = go(i, j - 1); // @enter.right
    return memo[i][j] = Math.max(up, left); // @return.mismatch
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    a = in.next().toCharArray();
    b = in.next().toCharArray();
    memo = new Integer[a.length + 1][b.length + 1];
    System.out.println(go(a.length, b.length)); // @total
  }
}
