import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "line",
  rank: 4,
  picture: ["##rd#w."],
  titles: { "boj-2579": "계단 오르기" },
  growth: ["2ⁿ", "n"],
  keywords: "staircase three in a row 점수 연속",
};
