const fs = require("fs");
const text = fs.readFileSync(0, "utf8").trim();
const n = Number(text);
const dp = Array(n + 1).fill(0); // @start
for (let x = 2; x <= n; x++) {
  // @:x
  let best = dp[x - 1]; // @pull
  if (x % 2 === 0) {
    best = Math.min(best, dp[x / 2]); // @pull.half
  }
  if (x % 3 === 0) {
    best = Math.min(best, dp[x / 3]); // @pull.third
  }
  dp[x] = 1 + best; // @pull
}
console.log(dp[n]); // @last
