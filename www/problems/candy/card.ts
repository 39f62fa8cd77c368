import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "grid",
  rank: 3,
  picture: ["#####", "#gd##", "#rw..", "....."],
  titles: { "boj-11048": "이동하기" },
  growth: ["3ⁿ⁺ᵐ", "n·m"],
  keywords: "maze collect grid 격자 미로",
};
