const fs = require("fs");
const text = fs.readFileSync(0, "utf8").trim();
const words = text.split(/\s+/).values();
const next = () => Number(words.next().value);
const n = next();
const k = next();
const height = Array(n).fill(0);
for (let i = 0; i < n; i++) height[i] = next();
const last = n - 1;
const dp = Array(last + 1).fill(0); // @start
for (let i = 1; i <= last; i++) {
  // @:i
  let best = Infinity;
  for (let j = Math.max(0, i - k); j < i; j++) {
    // @pull
    const jump = Math.abs(height[i] - height[j]); // @pull
    best = Math.min(best, dp[j] + jump); // @pull
  }
  dp[i] = best; // @pull
}
console.log(dp[last]); // @last
