import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "grid",
  rank: 2,
  picture: ["#####", "###d#", "##rw.", "....."],
  titles: { "leetcode-64": "Minimum Path Sum" },
  growth: ["2ⁿ⁺ᵐ", "n·m"],
  keywords: "cheapest route grid 격자 최소 비용",
};
