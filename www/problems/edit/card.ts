import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "words",
  rank: 2,
  picture: ["######", "##gd##", "##rw..", "......"],
  titles: { "leetcode-72": "Edit Distance", "cses-1639": "Edit Distance", "boj-15483": "최소 편집" },
  growth: ["3ⁿ⁺ᵐ", "n·m"],
  keywords: "levenshtein insert delete replace strings 레벤슈타인 문자열",
};
