import { numbered } from "../../drawing/formula";
import { labelHint } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

const RING: Partial<TableWords> = {
  statement:
    "Houses stand in a ring, so the first and the last are neighbours. How much can a robber take without entering two neighbours?",
  meaning: "`dp[r][i]` is the most from the houses up to i. Row 0 leaves out the last house, and row 1 the first.",
  subproblem: (cell, solved) =>
    `the houses up to ${n(numbered(cell, solved).col + 1)}, without the ${cell.row === 0 ? "last" : "first"}`,
  conditions: ["at the house left out", ""],
};

export const en: TableWords = {
  statement: "Each house on a street holds some money. How much can a robber take without entering two neighbours?",
  unit: () => "in all",
  fields: ["nums"],
  editHint: labelHint("a house's money"),
  format: "A list, as in [2,7,9,3,1].",
  meaning: "`dp[i]` is the most that can be taken from the houses up to i, whether or not house i is robbed.",
  subproblem: (cell, solved) => `the houses up to ${n(numbered(cell, solved).col + 1)}`,
  conditions: ["at the first house", ""],
  notes: [
    "Before the first house there is nothing, which counts as 0.",
    "The best plan may skip two houses in a row, so taking every other one is not enough.",
  ],
  why: "The last house is robbed or it is not. If not, the answer is that of the street without it. If it is, its neighbour is safe, and the answer builds on the street without both.",
  legend: { right: "Skip this house", down: "Take it, and skip its neighbour", weak: "The choice that lost the max" },
  examples: { opening: "The richest house is a trap", gap: "Two houses skipped in a row", ties: "All alike" },
  parts: { items: "amounts" },
  solution: {
    title: "The houses robbed:",
    how: "Start at the last house. Where skipping won, go back one. Where taking won, note the house and go back two.",
  },
  sourcesHint: "One choice skips this house, and the other skips its neighbour.",
  slips: { forgotConstant: "That is the best before the neighbour. Taking this house adds its money." },
  terms: { skip: "skip", take: "take" },
  sentence({ col, line, best, isTie, options: [skip, take], result }) {
    if (line === "leftOut") return `This row leaves house ${n(col)} out, so the total stays ${result}.`;
    if (!best) return `With only one house, take it: ${result}.`;
    if (isTie) return `Skipping house ${n(col)} and taking it both give ${result}.`;
    if (best.role === "skip")
      return `Taking house ${n(col)} would give only ${take?.value}, so skip it and keep ${result}.`;
    return `Taking house ${n(col)} means skipping its neighbour, and gives ${result}. That beats ${skip?.value}.`;
  },
  total: ({ result }) =>
    `Every plan leaves out the first house or the last, so the better row has the answer: ${result}.`,
  byJudge: { "leetcode-213": RING, "programmers-42897": RING },
};
