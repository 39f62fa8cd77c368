import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "grid",
  rank: 2,
  picture: ["#####", "###d#", "##rw.", "....."],
  titles: { "leetcode-64": "Minimum Path Sum" },
  keywords: "cheapest route grid 격자 최소 비용",
};
