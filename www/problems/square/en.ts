import { numbered } from "../../drawing/formula";
import { at, isOne } from "../../locales/en/grammar";
import type { TableWords } from "../plainTable";

export const en: TableWords = {
  statement: "What is the area of the largest square that holds only 1s?",
  unit: (answer) => (isOne(answer) ? "cell" : "cells"),
  cellInput: (value) => String(value),
  editHint: {
    mouse: "Click or drag to switch between 0 and 1. Right-click a cell to see where its number comes from.",
    touch: "Tap or drag to switch between 0 and 1.",
  },
  format: "Rows of 0 and 1, with or without a size line, or a list of rows.",
  meaning: "`dp[r][c]` is the side of the largest square of 1s whose bottom right corner is there.",
  subproblem: (cell, solved) => at(numbered(cell, solved)),
  conditions: ["on a 0, or the top or left edge", "", ""],
  notes: [
    "The table holds sides, but the question asks for an area.",
    "The largest square may end anywhere, the first row and column included.",
  ],
  why: "Without its corner, a square is covered by three that are one smaller: above, to the left, and diagonally. It exists only if all three do, so the smallest of them sets its size.",
  legend: { badge: "The input: a 1", zeroBadge: "The input: a 0", weak: "A neighbour with a larger square" },
  examples: { opening: "A few holes", corner: "Only the diagonal is in the way", edge: "The only 1 is on the edge" },
  solution: {
    title: "A largest square:",
    how: "Find the largest entry. It is the square's bottom right corner, and its value is the side.",
  },
  sourcesHint: "A square grows from the three cells that touch its corner: above, to the left, and between them.",
  slips: {
    forgotInput: "That is the smallest neighbour's side. This cell makes it 1 longer.",
    loser: "That neighbour has a larger square, but the smallest of the three sets the limit.",
  },
  sentence({ line, best, result }) {
    if (line === "zero") return "This cell holds a 0, so no square of 1s ends here.";
    if (!best) return "On the edge there is no room to grow, so this 1 is a square of side 1.";
    return `The smallest of the three neighbours has side ${best.read}, so a square of side ${result} ends here.`;
  },
  total: ({ best, result }) => `The largest side anywhere is ${best?.read ?? 0}, so the area is ${result}.`,
};
