import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), room = in.nextInt();
    long[] dp = new long[room + 1]; // @start
    for (int i = 1; i <= n; i++) { // @:i
      int w = in.nextInt(), v = in.nextInt(); // @:w @:v
      for (int x = room; x >= 0; x--) { // @:x
      // @wrongWay for (int x = 0; x <= room; x++) {
        if (w <= x) // @pull
          dp[x] = Math.max(dp[x], dp[x-w] + v); // @pull.fits
      }
    }
    System.out.println(dp[room]); // @last
  }
}
