import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "items",
  rank: 1,
  picture: ["#dd##dw"],
  titles: { "leetcode-322": "Coin Change", "boj-2294": "동전 2", "cses-1634": "Minimizing Coins" },
  growth: ["nˣ", "n·x"],
  keywords: "fewest minimum coins unbounded 거스름돈 최소 동전 개수",
};
