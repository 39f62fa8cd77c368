import { numbered } from "../../drawing/formula";
import { labelHint } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

export const en: TableWords = {
  statement: "What is the largest sum of an unbroken run of at least one of these numbers?",
  unit: () => "in all",
  fields: ["nums"],
  editHint: labelHint("a number"),
  format: "A list, as in [3,-5,4], or N and then the N numbers.",
  meaning: "`dp[i]` is the largest sum of a run that ends exactly at number i.",
  subproblem: (cell, solved) => `runs that end at index ${n(numbered(cell, solved).col + 1)}`,
  conditions: ["at the first number", "", ""],
  notes: [
    "The best run may end anywhere, so the answer is the largest entry and not the last.",
    "A run may hold negative numbers. It is dropped only once its whole sum is negative.",
  ],
  why: "A run that ends here is this number alone, or a run that ends just before with this number added. The best of those is already in the table, and it helps only if it is positive.",
  legend: { down: "The run before, extended", weak: "It lost to a fresh start" },
  examples: { opening: "A dip that is worth crossing", negative: "All negative" },
  solution: {
    title: "A best run:",
    how: "Start at the largest entry, and go left for as long as extending won. The run begins where a fresh start won.",
  },
  sourcesHint: "A run can only grow from the number just before.",
  slips: {
    forgotConstant: "The run must end with this number, so it is always added.",
    loser: "That extends the run before, but starting afresh gives more.",
  },
  terms: { restart: "start", extend: "extend" },
  sentence({ best, isTie, options: [, longer], result }) {
    if (!best) return `The only run that ends at the first number is that number: ${result}.`;
    if (isTie) return `The run before adds up to 0, so keeping it and dropping it both give ${result}.`;
    if (best.role === "extend") return `The run before is worth ${best.read}, so it pays to extend it: ${result}.`;
    return `The run before is worth ${longer?.read}, which would only drag this down. Start afresh: ${result}.`;
  },
  total: ({ col, result }) => `A run may end anywhere. The best one ends at index ${n(col)}, and adds up to ${result}.`,
};
