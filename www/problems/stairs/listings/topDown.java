import java.util.Scanner;

public class Main {
  static int[] score;
  static Integer[] memo;

  static int go(int i) { // @enter.root @:i
    if (memo[i] != null) return memo[i]; // @hit
    if (i == 0) return memo[i] = 0; // @arrive
    if (i <= 2) // @arrive
      return memo[i] = score[i-1] + score[i]; // @arrive
    int leap = go(i - 2); // @enter.leap
    int pair = go(i - 3) + score[i-1]; // @enter.pair
    memo[i] = score[i] + Math.max(leap, pair); // @return
    return memo[i]; // @return
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    score = new int[n + 1];
    for (int i = 1; i <= n; i++)
      score[i] = in.nextInt();
    memo = new Integer[n + 1];
    System.out.println(go(n)); // @total
  }
}
