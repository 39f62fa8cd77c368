import { isOne, labelHint } from "../../locales/en/grammar";
import type { TableWords } from "../plainTable";
import { letterAt, prefixes } from "../prefixes";

export const en: TableWords = {
  statement: "How few letters must be inserted, deleted or replaced to turn the first word into the second?",
  unit: (answer) => (isOne(answer) ? "edit" : "edits"),
  fields: ["from", "to"],
  editHint: labelHint("a letter"),
  format: 'Two words, each on its own line, or in quotes as in word1 = "rain", word2 = "train".',
  meaning: "`dp[i][j]` is the fewest edits that turn the first i letters of one word into the first j of the other.",
  subproblem: (cell, { input }) => prefixes(cell, input).join(" to "),
  conditions: ["if i or j is 0", "if the letters match", ""],
  notes: [
    "Row 0 and column 0 are not zeros. Against an empty word, every letter takes an edit.",
    "Going down deletes a letter, going right inserts one, and the diagonal replaces or keeps one.",
  ],
  why: "If the last letters match, they can stay. If not, the last edit replaces one by the other, deletes the first word's, or inserts the second's. Each leaves the same question about shorter words.",
  legend: { diagonal: "Replace or keep", down: "Delete", right: "Insert", weak: "An edit that lost the min" },
  examples: { opening: "Every kind of edit", swapped: "Two letters swapped", empty: "From an empty word" },
  solution: {
    title: "The edits:",
    how: "Start at the cell and go back the way its number came. Up is a deletion (−), left an insertion (+), and a diagonal that costs 1 a replacement (→).",
  },
  sourcesHint:
    "Compare the row's letter with the column's. A match reads only the diagonal, and a mismatch all three neighbours.",
  slips: {
    forgotInput: "That is the cost before the last edit, which counts 1 too.",
    plusOne: "One too many. The two letters match, so they cost nothing.",
  },
  terms: { replace: "replace", delete: "delete", insert: "insert" },
  sentence({ input, cell, line, best, result }) {
    if (cell.row + cell.col === 0) return "Two empty words are the same already.";
    if (!best)
      return `One of the two is empty, so every letter of the other is ${cell.row === 0 ? "inserted" : "deleted"}: ${result}.`;
    const [one, other] = [letterAt(input, 0, cell.row), letterAt(input, 1, cell.col)];
    if (line === "match") return `Both end in ${one}, which can stay. That costs no more than before it: ${result}.`;
    const last = { replace: `replace ${one} by ${other}`, delete: `delete ${one}`, insert: `insert ${other}` }[
      best.role
    ];
    return `${one} and ${other} differ. It is cheapest to ${last}, after ${best.read} for the rest: ${result}.`;
  },
};
