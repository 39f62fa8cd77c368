import { isOne, labelHint } from "../../locales/en/grammar";
import type { TableWords } from "../plainTable";
import { spanOf } from "./spans";

export const en: TableWords = {
  statement: "Keeping their order, how many of the word's letters can you pick so that they read the same backwards?",
  unit: (answer) => (isOne(answer) ? "letter" : "letters"),
  fields: ["s"],
  editHint: labelHint("a letter"),
  format: 'One word, by itself or as in s = "bbbab".',
  meaning: "`dp[i][j]` is the answer for the letters from i to j.",
  subproblem: (cell, { input }) => spanOf(cell, input),
  conditions: ["if i = j", "if the two ends match", ""],
  notes: [
    "Between two neighbouring letters there is nothing, which counts as 0.",
    "A span reads shorter spans below it and to its left, so the table is filled diagonal by diagonal.",
  ],
  why: "If a span's two ends match, some longest palindrome uses both, around the best of what lies between. If not, at least one of them is unused, so try dropping each.",
  legend: {
    diagonal: "What lies between matching ends",
    down: "Without the first letter",
    right: "Without the last letter",
    weak: "The span that lost the max",
  },
  examples: { opening: "Two letters far apart", gaps: "A palindrome with gaps", whole: "A palindrome already" },
  solution: {
    title: "One such palindrome:",
    how: "Start at the cell and go back the way its number came. Each diagonal step gives a pair of letters, from the outside in.",
  },
  sourcesHint:
    "Compare the span's first and last letters. A match reads the span between them, and a mismatch the two that are one shorter.",
  slips: {
    forgotConstant: "That is the best between the ends. They match, so they add 2.",
    plusOne: "One too many. The two ends differ, so they add nothing.",
  },
  sentence({ input, cell, line, best, isTie, result }) {
    const span = spanOf(cell, input);
    if (!best) return `${span} is one letter, which is a palindrome by itself.`;
    if (line === "match")
      return `The ends of ${span} match, so they go around ${best.read ? `the ${best.read} between them` : "nothing"}: ${result}.`;
    const dropped = isTie
      ? "Dropping either"
      : `Dropping the ${best.role === "dropFirst" ? "first" : "last"} is better, and`;
    return `The ends of ${span} differ, so one must go. ${dropped} leaves ${result}.`;
  },
};
