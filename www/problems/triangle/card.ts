import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "grid",
  rank: 6,
  picture: ["#", "gd", "#w.", "...."],
  titles: { "programmers-43105": "정수 삼각형", "boj-1932": "정수 삼각형", "leetcode-120": "Triangle" },
  growth: ["2ⁿ", "n²"],
  keywords: "pyramid path sum 피라미드",
};
