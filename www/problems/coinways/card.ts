import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "items",
  rank: 2,
  picture: ["#######", "####d##", "##r#w..", "......."],
  titles: { "leetcode-518": "Coin Change II", "boj-2293": "동전 1", "cses-1636": "Coin Combinations II" },
  growth: ["xⁿ", "n·x"],
  keywords: "coin change 2 ways combinations unbounded 거스름돈 경우의 수 조합",
};
