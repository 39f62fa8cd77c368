import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "grid",
  rank: 5,
  picture: ["###", "d#d", "#w.", "..."],
  titles: { "boj-1149": "RGB거리", "atcoder-dp-c": "Vacation", "programmers-12913": "땅따먹기" },
  growth: ["(m−1)ⁿ", "n·m²"],
  keywords: "colours colors houses 색칠 집",
};
