import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "line",
  rank: 3,
  picture: ["##dddw."],
  titles: { "atcoder-dp-b": "Frog 2", "atcoder-dp-a": "Frog 1", "leetcode-746": "Min Cost Climbing Stairs" },
  growth: ["2ⁿ", "n·k"],
  keywords: "stones heights 징검다리 최소 비용",
};
