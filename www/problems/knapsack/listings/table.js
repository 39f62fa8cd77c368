const fs = require("fs");
const text = fs.readFileSync(0, "utf8").trim();
const words = text.split(/\s+/).values();
const next = () => Number(words.next().value);
const n = next();
const room = next();
const row = () => Array(room + 1).fill(0); // @start
const dp = Array.from({ length: n + 1 }, row); // @start
for (let i = 1; i <= n; i++) {
  // @:i
  const [w, v] = [next(), next()]; // @:w @:v
  for (let x = 0; x <= room; x++) {
    // @:x
    let best = dp[i - 1][x]; // @pull
    if (w <= x) {
      best = Math.max(best, dp[i - 1][x - w] + v); // @pull.fits
    }
    dp[i][x] = best; // @pull
  }
}
console.log(dp[n][room]); // @last
