import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "grid",
  rank: 7,
  picture: ["x####", "##gd#", "x#rw.", "....x"],
  titles: {
    "programmers-12905": "가장 큰 정사각형 찾기",
    "boj-1915": "가장 큰 정사각형",
    "leetcode-221": "Maximal Square",
  },
  growth: ["3ⁿ⁺ᵐ", "n·m"],
  keywords: "largest ones area 넓이",
};
