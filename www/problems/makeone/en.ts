import { isOne } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

const OPERATIONS: Record<string, string> = { less: "subtract 1", half: "divide by 2", third: "divide by 3" };

export const en: TableWords = {
  statement: "You may subtract 1, or divide by 2 or by 3 where that is exact. How few operations turn n into 1?",
  unit: (answer) => (isOne(answer) ? "operation" : "operations"),
  fields: ["n"],
  format: "One number, n.",
  meaning: "`dp[x]` is the fewest operations that turn x into 1.",
  subproblem: ({ col }) => `the number ${n(col + 1)}`,
  conditions: ["", "exact divisions only"],
  notes: [
    "Every operation makes the number smaller, so the table is filled upwards from 1.",
    "The largest drop is not always best: 10 gets there sooner by way of 9 than by way of 5.",
  ],
  why: "Whatever the first operation is, what remains is the same question about a smaller number. Try each one that is allowed, and add 1 for it.",
  legend: {
    right: "After subtracting 1",
    down: "After dividing by 2",
    diagonal: "After dividing by 3",
    weak: "An operation that lost the min",
  },
  examples: {
    opening: "Dividing first is a trap",
    power: "Just above a power of 3",
    both: "Halving beats dividing by 3",
  },
  parts: { size: "values of n" },
  solution: {
    title: "A shortest way:",
    how: "Start at the number, and each time go to the one whose entry is exactly 1 less.",
  },
  sourcesHint: "Subtracting 1 always works. Does 2 divide it, or 3?",
  slips: { forgotInput: "That is what remains after the operation. The operation itself counts 1." },
  terms: { less: "−1:", half: "÷2:", third: "÷3:" },
  sentence({ col, best, count: options, result }) {
    if (!best) return "1 is the goal already, so it takes no operation.";
    if (options === 1) return `From ${n(col)} the only move is to ${n(best.col)}, which makes ${result} in all.`;
    return `From ${n(col)} it is best to ${OPERATIONS[best.role]}. Then ${n(best.col)} takes ${best.read} more, which makes ${result} in all.`;
  },
};
