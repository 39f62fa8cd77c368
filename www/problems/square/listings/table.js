function solution(board) {
  const n = board.length;
  const m = board[0].length;
  const row = () => Array(m).fill(0);
  const dp = Array.from({ length: n }, row);
  let side = 0;
  for (let r = 0; r < n; r++) {
    // @:r
    for (let c = 0; c < m; c++) {
      // @:c
      if (board[r][c] === 0 || r === 0 || c === 0) {
        // @start
        dp[r][c] = board[r][c]; // @start
      } else {
        let least = dp[r - 1][c - 1]; // @pull
        least = Math.min(least, dp[r - 1][c]); // @pull
        least = Math.min(least, dp[r][c - 1]); // @pull
        dp[r][c] = 1 + least; // @pull
      }
      side = Math.max(side, dp[r][c]);
    }
  }
  return side * side; // @last
}
