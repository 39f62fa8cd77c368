import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "line",
  rank: 2,
  picture: ["#gd#rw."],
  titles: { "boj-1463": "1로 만들기" },
  growth: ["n^log n", "n"],
  keywords: "divide operations minimum steps to one 연산 나누기",
};
