import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "grid",
  rank: 9,
  picture: ["###..", "#d#..", "dwd..", "....."],
  titles: { "boj-1520": "내리막 길" },
  growth: ["3ⁿᵐ", "n·m"],
  keywords: "heights four directions dfs 높이 경로 경우의 수",
};
