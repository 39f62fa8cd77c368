import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "line",
  rank: 1,
  picture: ["##drw.."],
  titles: {
    "leetcode-70": "Climbing Stairs",
    "boj-11726": "2×n 타일링",
    "boj-1904": "01타일",
    "boj-9095": "1, 2, 3 더하기",
    "programmers-12914": "멀리 뛰기",
    "cses-1633": "Dice Combinations",
  },
  growth: ["2ⁿ", "n"],
  keywords: "fibonacci tiling 피보나치 계단 주사위 경우의 수",
};
