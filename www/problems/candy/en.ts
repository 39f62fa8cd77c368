import type { Cell, Heading, Value } from "../../engine";
import { at, capital, digitHint, FROM, isOne, list } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { ProblemWords } from "../../locales/problem";

const words: ProblemWords = {
  statement: "What is the most candy you can collect on the way to the flag, moving right, down or diagonally?",
  unit: (answer) => (isOne(answer) ? "candy" : "candies"),
  cellInput: (value) => `candy ${value}`,
  editHint: digitHint("0 to 100"),
  format: "Rows and columns, then the rows of numbers from 0 to 100.",
  meaning: "`dp[r][c]` is the most candy you can hold on reaching row\u00a0r, column\u00a0c, that cell included.",
  memoMeaning:
    "`memo[r][c]` is the most candy to be had from row\u00a0r, column\u00a0c on to the flag, that cell included.",
  notes: ["The start holds its own candy.", "Neighbours off the board are left out."],
  why: "The best route to a cell is the best route to one of three neighbours, plus one move. Poorer routes to them can never catch up, so one number a cell is enough.",
  legend: { badge: "The input: candy in this cell", weak: "A neighbour that lost the max" },
  examples: { opening: "A winding best route", greedy: "Greed takes the wrong turn", ties: "Ties everywhere" },
  sourcesHint: "A move goes right, down or diagonally.",
};

const steps = {
  start: (own: number): string => `The start's own candy counts, so you set out holding ${own}.`,
  edge: (cell: Cell, from: Heading[], best: Value, own: number, sum: Value): string =>
    `${capital(at(cell))} can only be entered from ${list(from.map((heading) => FROM[heading]))}: ${n(best)} so far, and ${own} here, make ${n(sum)}.`,
  won: (cell: Cell, from: Heading[], best: Value, own: number, sum: Value): string =>
    `Coming from ${list(from.map((heading) => FROM[heading]))} is best, with ${n(best)}; the ${own} on ${at(cell)} brings it to ${n(sum)}.`,
  tie: (cell: Cell, from: Heading[], best: Value, own: number, sum: Value): string =>
    `${capital(list(from.map((heading) => FROM[heading])))} tie at ${n(best)}, so any will do; the ${own} on ${at(cell)} brings it to ${n(sum)}.`,
};

export const en = { ...words, steps };
