import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "items",
  rank: 3,
  picture: ["#######", "#g###d#", "#####w.", "......."],
  titles: { "boj-12865": "평범한 배낭", "atcoder-dp-d": "Knapsack 1", "cses-1158": "Book Shop" },
  growth: ["2ⁿ", "n·x"],
  keywords: "0/1 bag weight value 냅색 가방 무게",
};
