const fs = require("fs");
const text = fs.readFileSync(0, "utf8").trim();
const words = text.split(/\s+/).values();
const next = () => Number(words.next().value);
const n = next();
const cols = 3;
const row = () => Array(cols).fill(0);
const cost = Array.from({ length: n }, row);
for (let r = 0; r < n; r++) {
  for (let c = 0; c < cols; c++)
    cost[r][c] = next();
}
const dp = cost.map(row);
dp[0] = cost[0]; // @start
for (let r = 1; r < n; r++) {
  // @:r
  for (let c = 0; c < cols; c++) {
    // @:c
    let best = dp[r - 1][c === 0 ? 1 : 0]; // @pull
    for (let k = 0; k < cols; k++) {
      // @pull
      if (k === c) continue; // @pull
      best = Math.min(best, dp[r - 1][k]); // @pull
    }
    dp[r][c] = cost[r][c] + best; // @pull
  }
}
let answer = dp[n - 1][0]; // @last
for (let c = 1; c < cols; c++) {
  // @last
  answer = Math.min(answer, dp[n - 1][c]); // @last
}
console.log(answer); // @last
