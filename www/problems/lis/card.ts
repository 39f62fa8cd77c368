import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "line",
  rank: 7,
  picture: ["d#d#dw."],
  titles: { "leetcode-300": "Longest Increasing Subsequence", "boj-11053": "가장 긴 증가하는 부분 수열" },
  growth: ["2ⁿ", "n²"],
  keywords: "lis 최장 증가 부분 수열",
};
