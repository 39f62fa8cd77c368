import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "words",
  rank: 1,
  picture: ["######", "##g###", "###w..", "......"],
  titles: { "boj-9251": "LCS", "leetcode-1143": "Longest Common Subsequence" },
  growth: ["2ⁿ⁺ᵐ", "n·m"],
  keywords: "strings letters 문자열",
};
