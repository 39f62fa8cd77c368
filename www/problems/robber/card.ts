import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "line",
  rank: 5,
  picture: ["###drw."],
  titles: { "leetcode-198": "House Robber", "leetcode-213": "House Robber II", "programmers-42897": "도둑질" },
  growth: ["2ⁿ", "n"],
  keywords: "non adjacent ring circle thief 이웃 원형",
};
