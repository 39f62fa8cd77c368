const fs = require("fs");
const text = fs.readFileSync(0, "utf8").trim();
const words = text.split(/\s+/).values();
const next = () => Number(words.next().value);
const n = next();
const m = next();
const dr = [-1, 0, 0, 1];
const dc = [0, -1, 1, 0];
// Cell (r, c) is number r * m + c.
const height = Array(n * m).fill(0);
for (let at = 0; at < n * m; at++)
  height[at] = next();
const order = [...height.keys()];
order.sort((a, b) => height[b] - height[a]);
const row = () => Array(m).fill(0);
const dp = Array.from({ length: n }, row);
dp[0][0] = 1; // @start
for (const at of order) {
  const r = Math.floor(at / m); // @:r
  const c = at % m; // @:c
  if (at === 0) continue;
  for (let d = 0; d < 4; d++) {
    // @pull
    const y = r + dr[d]; // @pull
    const x = c + dc[d]; // @pull
    if (y < 0 || y >= n) continue;
    if (x < 0 || x >= m) continue;
    if (height[y * m + x] > height[at]) {
      // @pull
      dp[r][c] += dp[y][x]; // @pull
    }
  }
}
console.log(dp[n - 1][m - 1]); // @last
