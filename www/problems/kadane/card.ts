import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "line",
  rank: 6,
  picture: ["####dw."],
  titles: { "leetcode-53": "Maximum Subarray", "boj-1912": "연속합" },
  growth: ["n²", "n"],
  keywords: "kadane largest sum contiguous run 카데인 최대 부분 배열 구간 합",
};
