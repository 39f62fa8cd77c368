import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "grid",
  rank: 8,
  picture: ["#####", "#g#x#", "##w..", "x...."],
  titles: { "boj-17069": "파이프 옮기기 2", "boj-17070": "파이프 옮기기 1" },
  growth: ["4ⁿ", "n²"],
  keywords: "direction three layers grid 격자 방향 3차원",
};
