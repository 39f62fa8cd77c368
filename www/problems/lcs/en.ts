import type { Value } from "../../engine";
import { count, isOne, labelHint } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { ProblemWords } from "../../locales/problem";
import { letterAt, prefixes } from "../prefixes";

const words: ProblemWords = {
  statement: "How long is the longest sequence of letters that both words contain in the same order, gaps allowed?",
  unit: (answer) => (isOne(answer) ? "letter" : "letters"),
  fields: ["a", "b"],
  editHint: labelHint("a letter"),
  format: 'Two words, each on its own line, or in quotes as in text1 = "rain", text2 = "train".',
  meaning: "`dp[i][j]` is the answer for the first i letters of `a` and the first j letters of `b`.",
  subproblem: (cell, { input }) => prefixes(cell, input).join(" and "),
  conditions: ["if i or j is 0", "if the letters match", ""],
  notes: [
    "Row 0 and column 0 stand for no letters at all, so row i ends with the letter `a[i-1]`.",
    "A match builds on the diagonal, where both words are one letter shorter, so that no letter is used twice.",
  ],
  why: "If both words end in the same letter, some best answer ends with it too. If they do not, at least one of the two last letters is unused, so try dropping each. Either way, the question left is about shorter words.",
  legend: { weak: "The neighbour that lost the max" },
  examples: {
    opening: "One word nearly inside another",
    small: "Small letters, as on LeetCode",
    gaps: "The same letters in another order",
    nothing: "Nothing in common",
  },
  solution: {
    title: "One such subsequence:",
    how: "Start at the cell and go back the way its number came. A diagonal step is a match, and gives a letter; any other step drops one. The letters come out last first.",
    choice: ({ case: line, entry: { cell } }, input) =>
      line === "match"
        ? `${letterAt(input, 0, cell.row)} is letter ${cell.row} of a and letter ${cell.col} of b`
        : undefined,
  },
  sourcesHint:
    "Compare the row's letter with the column's. A match reads the diagonal, and a mismatch the cells above and to the left.",
  reason(reason) {
    if (reason.kind === "forgotConstant")
      return "That is the answer without the last two letters. They match, so they add 1.";
    return reason.kind === "plusOne" ? "One too many. The two letters differ, so they add nothing." : undefined;
  },
};

const steps = {
  empty: "One of the two has no letters yet, so they have nothing in common.",
  match: (one: string, other: string, letter: string, length: Value): string =>
    `${one} and ${other} both end in ${letter}, which makes the best answer before it one longer: ${count(length, "letter")}.`,
  mismatch: (one: string, other: string, dropped: string, length: Value): string =>
    `${one} and ${other} differ, so one of them must go. Dropping the ${dropped} leaves more in common: ${n(length)}.`,
  tie: (one: string, other: string, length: Value): string =>
    `${one} and ${other} differ, so one of them must go. Dropping either leaves ${count(length, "letter")} in common.`,
};

export const en = { ...words, steps };
