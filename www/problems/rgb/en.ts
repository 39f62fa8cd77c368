import { numbered } from "../../drawing/formula";
import { at, CELL_HINT } from "../../locales/en/grammar";
import type { TableWords } from "../plainTable";

export const en: TableWords = {
  statement:
    "Each row is a house, with a price for each of three colours. How cheaply can all be painted, if neighbours must differ?",
  unit: () => "in all",
  editHint: CELL_HINT,
  format: "N, then N rows of three numbers. A list of rows, as in [[1,2,3,5],[5,6,7,8]], works too.",
  meaning: "`dp[r][c]` is the best total for the rows down to r, if row r takes column c.",
  subproblem: (cell, solved) => at(numbered(cell, solved)),
  conditions: ["in the first row", "k ≠ c", ""],
  notes: [
    "One number a row would not do. The next row must know which column was used.",
    "The last row may take any column, so the answer is the best of its entries.",
  ],
  why: "All that the rows above mean to this one is the column that the last of them took. So keep the best total for each column, and build on the best of the others.",
  legend: {
    badge: "The input: this choice's own number",
    down: "Another column in the row above",
    weak: "A column that lost",
  },
  examples: { opening: "The cheap first colour is a trap", ties: "All alike" },
  parts: { size: "numbers of rows", parameter: "numbers of columns" },
  solution: {
    title: "The numbers taken:",
    how: "Start at the best entry of the last row, and each time go up to the best of the other columns.",
  },
  sourcesHint: "The row above may take any column but this one.",
  sentence({ best, own, result }) {
    if (!best) return `Nothing comes before the first row, so the total is its own ${result}.`;
    return `The row above must take another column, and column ${best.col} is best, with ${best.read}. The ${own} here brings it to ${result}.`;
  },
  total: ({ col, result }) => `The last row may take any column. Column ${col} is best, with ${result}.`,
  byJudge: {
    "atcoder-dp-c": {
      statement:
        "Each row is a day, with a score for each of three activities. What is the highest total, if none is done two days running?",
    },
    "programmers-12913": {
      statement: "Step on one square in each row, never in the same column twice running. What is the highest total?",
    },
  },
};
