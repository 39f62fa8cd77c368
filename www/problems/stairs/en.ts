import { isOne, labelHint } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

export const en: TableWords = {
  statement:
    "Climb one or two stairs at a time, never on three in a row, and end on the last. What is the highest total of the stairs you step on?",
  unit: (answer) => (isOne(answer) ? "point" : "points"),
  fields: ["score"],
  editHint: labelHint("a score"),
  format: "N, then the N scores.",
  meaning: "`dp[i]` is the highest total of a climb that ends on stair i. The ground is stair 0.",
  subproblem: ({ col }) => `stair ${n(col)}`,
  conditions: ["if i ≤ 2", ""],
  notes: [
    "The rule never reads `dp[i-1]`, since that climb may already end with two stairs in a row.",
    "The ground is no stair, so it does not count towards three in a row.",
  ],
  why: "A climb ends with a leap of two, or with a step of one. That step must itself follow a leap, or three stairs would be in a row. Either way, any best climb can come before the leap.",
  legend: { down: "A leap from two below", right: "A leap, and then one step", weak: "The ending that lost the max" },
  examples: { opening: "The higher stair is a trap", poorLast: "A poor last stair", two: "Only two stairs" },
  parts: { items: "scores" },
  solution: {
    title: "The stairs stepped on:",
    how: "Start at the last stair and follow the ending that won. Going back by three means that the stair just below was stepped on too.",
  },
  sourcesHint: "Before its last leap, the climb stood two stairs below, or three.",
  slips: { forgotConstant: "That ending also steps on the stair just below, so its score counts too." },
  terms: { leap: "leap", pair: "step" },
  sentence({ col, best, own, result }) {
    if (col === 0) return "On the ground, nothing has been scored yet.";
    if (!best) return `Up to stair ${col} there cannot be three in a row, so take every stair: ${result}.`;
    if (best.role === "leap")
      return `It is best to leap from stair ${n(best.col)}, with ${best.value}. The ${own} here brings it to ${result}.`;
    return `It is best to leap from stair ${n(best.col)} to ${n(col - 1)} and step up, with ${best.value}. The ${own} here brings it to ${result}.`;
  },
};
