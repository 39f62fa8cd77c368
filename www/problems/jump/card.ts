import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "grid",
  rank: 4,
  picture: ["#.#.#", "..#..", "#r..w", "....."],
  titles: { "boj-1890": "점프", "boj-3372": "보드 점프" },
  growth: ["4ⁿ", "n²"],
  keywords: "board push grid 격자 경로",
};
