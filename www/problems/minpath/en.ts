import type { Cell, Heading, Value } from "../../engine";
import { at, capital, digitHint, FROM } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { ProblemWords } from "../../locales/problem";

const words: ProblemWords = {
  statement:
    "What does the cheapest route to the flag cost, if you move right or down and pay for every cell on the way?",
  unit: () => "in all",
  cellInput: (value) => `cost ${value}`,
  editHint: digitHint("0 to 200"),
  format: "A list of rows, as in [[1,3],[2,5]], or the rows one below another. Numbers run from 0 to 200.",
  meaning: "`dp[r][c]` is the least you can pay to reach row\u00a0r, column\u00a0c, that cell included.",
  memoMeaning:
    "`memo[r][c]` is the least you can pay from row\u00a0r, column\u00a0c on to the flag, that cell included.",
  notes: [
    "`cost` is the cell's own number. The start pays only that.",
    "A neighbour off the board counts as infinity, so that it never wins. A 0 there would always win.",
  ],
  why: "The cheapest route to a cell is the cheapest route to the cell above or to the one on its left, plus one move. A dearer route to either can never catch up, so one number a cell is enough.",
  legend: { badge: "The input: what this cell costs", weak: "The neighbour that lost the min" },
  examples: { opening: "The cheap step is a trap", ties: "Ties everywhere" },
  solution: { title: "A cheapest route:" },
  sourcesHint: "A route moves only right or down.",
};

const steps = {
  start: (cost: number): string => `The start is paid for too, so you set out having spent ${cost}.`,
  edge: (cell: Cell, from: Heading, best: Value, cost: number, sum: Value): string =>
    `${capital(at(cell))} can only be entered from ${FROM[from]}: ${n(best)} so far, and ${cost} here, make ${n(sum)}.`,
  won: (cell: Cell, from: Heading, best: Value, cost: number, sum: Value): string =>
    `Coming from ${FROM[from]} is cheaper, at ${n(best)}; the ${cost} on ${at(cell)} brings it to ${n(sum)}.`,
  tie: (cell: Cell, best: Value, cost: number, sum: Value): string =>
    `Both ways in cost ${n(best)}, so either will do; the ${cost} on ${at(cell)} brings it to ${n(sum)}.`,
};

export const en = { ...words, steps };
