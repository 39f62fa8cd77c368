const fs = require("fs");
const text = fs.readFileSync(0, "utf8").trim();
const words = text.split(/\s+/).values();
const next = () => Number(words.next().value);
const n = next();
const score = Array(n + 1).fill(0);
for (let i = 1; i <= n; i++) score[i] = next();
const dp = Array(n + 1).fill(0); // @start.first
for (let i = 1; i <= n; i++) {
  // @:i
  if (i <= 2) {
    // @start
    dp[i] = score[i - 1] + score[i]; // @start
  } else {
    const leap = dp[i - 2]; // @pull
    const pair = dp[i - 3] + score[i - 1]; // @pull
    dp[i] = score[i] + Math.max(leap, pair); // @pull
  }
}
console.log(dp[n]); // @last
