import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "grid",
  rank: 1,
  picture: ["#####", "#xd##", "#rw..", "...x."],
  titles: {
    "programmers-42898": "등굣길",
    "leetcode-62": "Unique Paths",
    "leetcode-63": "Unique Paths II",
    "atcoder-dp-h": "Grid 1",
    "cses-1638": "Grid Paths I",
  },
  growth: ["2ⁿ⁺ᵐ", "n·m"],
  keywords: "unique paths routes obstacles grid school 격자 경로 경우의 수 웅덩이",
};
