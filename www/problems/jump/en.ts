import { inputAt } from "../../cells";
import type { Cell, Heading, Value } from "../../engine";
import { at, capital, count, digitHint, reach, routeUnit, TOWARDS } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { ProblemWords } from "../../locales/problem";

const words: ProblemWords = {
  statement: "How many routes reach the flag, if each jump goes right or down by exactly the digit you stand on?",
  unit: routeUnit,
  cellInput: (value) => `digit ${value}`,
  editHint: digitHint("its digit"),
  format: "N, then N rows of digits.",
  meaning: "`dp[r][c]` counts the routes from the top left that land on row\u00a0r, column\u00a0c.",
  memoMeaning:
    "`memo[r][c]` counts the routes from row\u00a0r, column\u00a0c on to the flag: the table's question, asked from the other end.",
  notes: [
    "`d` is the cell's digit. The start holds 1.",
    "A 0 keeps its count and hands nothing on.",
    "Cells that no route lands on stay 0 and are skipped.",
  ],
  why: "A cell knows where it leads but not who leads to it, so it pushes its count forward. Jumps only go right or down, so by a cell's turn its own count is complete.",
  legend: {
    badge: "The input: how far to jump",
    zeroBadge: "A 0: routes stop here",
    dashed: "Still collecting: more may be added",
    nextArc: "The jump that comes next",
  },
  examples: {
    opening: "Routes that merge",
    deadEnd: "A dead-end 0",
    noRoute: "No route at all",
    pascal: "Pascal's triangle",
  },
  limits: { goalNotZero: "its goal always holds 0" },
  sourcesHint: "Look left and up for cells whose digit is exactly their distance.",
  reason(reason, { input, place }) {
    if (reason.kind !== "noMove") return undefined;
    return `${capital(place(reason.cell))} does not count: its digit ${inputAt(input, reason.cell)} does not land here.`;
  },
};

const steps = {
  start: "Every route begins at the top left, so its count starts at 1.",
  push: (from: Cell, heading: Heading, digit: number, routes: Value, to: Cell, sum: Value): string =>
    `${capital(at(from))} jumps ${digit} ${TOWARDS[heading]} and hands its ${count(routes, "route")} to ${at(to)}, which now has ${n(sum)}.`,
  offBoard: (from: Cell, heading: Heading, digit: number): string =>
    `Jumping ${digit} ${TOWARDS[heading]} from ${at(from)} would leave the board, so nothing is added.`,
  deadEnd: (cell: Cell, routes: Value): string =>
    `${reach(routes)} ${at(cell)}, but its digit is 0 and it is not the goal: a dead end that hands nothing on.`,
  total: (routes: Value): string =>
    `Every cell has had its turn, and the goal has collected ${count(routes, "route")}.`,
};

export const en = { ...words, steps };
