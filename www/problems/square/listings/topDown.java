class Solution {
  int[][] board;
  Integer[][] memo;

  int go(int r, int c) { // @enter.root @:r @:c
    if (memo[r][c] != null) return memo[r][c]; // @hit
    if (board[r][c] == 0 || r == 0 || c == 0) // @arrive
      return memo[r][c] = board[r][c]; // @arrive
    int least = go(r - 1, c); // @enter.down
    least = Math.min(least, go(r, c - 1)); // @enter.right
    least = Math.min(least, go(r - 1, c - 1)); // @enter.diagonal
    return memo[r][c] = 1 + least; // @return
  }

  public int solution(int[][] board) {
    int n = board.length, m = board[0].length;
    this.board = board;
    memo = new Integer[n][m];
    int side = 0;
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < m; c++)
        side = Math.max(side, go(r, c));
    }
    return side * side; // @total
  }
}
