import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "spans",
  rank: 2,
  picture: ["#r#w", " ###", "  #d", "   #"],
  titles: { "boj-11049": "행렬 곱셈 순서" },
  growth: ["3ⁿ", "n³"],
  keywords: "multiplication brackets parentheses mcm interval 구간 괄호",
};
