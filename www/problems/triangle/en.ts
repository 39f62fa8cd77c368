import { numbered } from "../../drawing/formula";
import { at, CELL_HINT } from "../../locales/en/grammar";
import type { TableWords } from "../plainTable";

export const en: TableWords = {
  statement:
    "Go down the triangle, each time to one of the two numbers just below. What is the largest total on the way?",
  unit: () => "in all",
  editHint: CELL_HINT,
  format: "A list of rows, as in [[7],[3,8]], or N and then the N rows.",
  meaning: "`dp[r][c]` is the best total from the top down to number c of row r, its `own` number included.",
  subproblem: (cell, solved) => at(numbered(cell, solved)),
  notes: [
    "The top has no parent, and a number on either edge has only one.",
    "The way may end anywhere in the last row, so the answer is the best of its entries.",
  ],
  why: "Every way to a number comes through one of its two parents. A worse way to a parent can never catch up, so one total for each number is enough.",
  legend: {
    badge: "The input: this place's own number",
    diagonal: "From the left parent",
    down: "From the right parent",
    weak: "The parent that lost",
  },
  examples: { opening: "The larger child is a trap", ties: "All alike" },
  parts: { size: "numbers of rows" },
  solution: {
    title: "A best way down:",
    how: "Start at the best entry of the last row, and each time go up to the better parent.",
  },
  wrongWay: "Wrong: the cell on the left has been overwritten already, so the way runs sideways along this row.",
  sourcesHint: "Look at the numbers that touch it from above.",
  sentence({ best, own, count: parents, isTie, result }) {
    if (!best) return `Every way starts at the top, with ${result}.`;
    const rest = `The ${own} here brings it to ${result}.`;
    if (parents === 1) return `On the edge there is only one parent, with ${best.read}. ${rest}`;
    return isTie
      ? `Both parents have ${best.read}, so either will do. ${rest}`
      : `The ${best.role === "left" ? "left" : "right"} parent is better, with ${best.read}. ${rest}`;
  },
  total: ({ result }) => `The way may end anywhere in the last row, and the best total there is ${result}.`,
  byJudge: {
    "leetcode-120": {
      statement:
        "Go down the triangle, each time to one of the two numbers just below. What is the smallest total on the way?",
    },
  },
};
