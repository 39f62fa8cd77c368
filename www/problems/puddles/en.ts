import type { Cell, Value } from "../../engine";
import { at, capital, count, isOne, reach, routeUnit } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { ProblemWords } from "../../locales/problem";

const NOTES = ["Home holds 1, and a puddle holds 0.", "Anything off the board counts as 0."];

const words: ProblemWords = {
  statement: "How many routes lead from home to school, moving only right or down and never through a puddle?",
  unit: routeUnit,
  cellInput: (value) => (value ? "puddle" : ""),
  editHint: {
    mouse: "Click or drag to add and remove puddles. Right-click a cell to see where its number comes from.",
    touch: "Tap or drag to paint puddles. Switch Edit off to select.",
  },
  format: "m, n, [[column, row], …] where m is the width. Grids from LeetCode, AtCoder and CSES work too.",
  meaning: "`dp[r][c]` counts the routes from home to row\u00a0r, column\u00a0c.",
  memoMeaning:
    "`memo[r][c]` counts the routes from row\u00a0r, column\u00a0c on to school: the table's question, asked from the other end.",
  notes: [...NOTES, "The problem asks for the answer modulo 1,000,000,007, so each sum keeps only its remainder."],
  why: "A route's last move comes either from above or from the left, never both, so the two counts add up. Going row by row, both are ready when they are needed.",
  legend: { puddle: "A puddle: no route may enter", ends: "Home and school" },
  examples: {
    opening: "Three puddles",
    firstRow: "A puddle in the first row",
    noRoute: "No route at all",
    pascal: "Pascal's triangle",
    modulus: "The modulus starts to matter",
    large: "The largest stated size",
  },
  limits: {
    oneCell: "its boards have more than one cell",
    puddleOnEnd: "it puts no puddle on home or school",
    puddleCount: "it has at most 10 puddles",
    noPuddles: "its boards have no puddles",
    square: "its boards are square",
  },
  byJudge: {
    "leetcode-62": {
      statement: "How many routes lead from home to school on a dry board, moving only right or down?",
      notes: NOTES,
    },
    "leetcode-63": { notes: NOTES },
  },
  sourcesHint: "A route moves only right or down.",
  perhapsSwapped:
    "If you did not mean to swap them, your puddles are read as [row, column]. A board that is not square will show it.",
};

const steps = {
  start: "There is exactly one way to be at home: start there.",
  wetStart: "Home itself is under water, so no route can even begin.",
  puddle: (cell: Cell): string => `${capital(at(cell))} is a puddle, so no route enters it and it holds 0.`,
  edge: (cell: Cell, isTop: boolean): string =>
    `${capital(at(cell))} can only be entered from ${isTop ? "the left" : "above"}, so it has that cell's one route.`,
  behindPuddle: (cell: Cell, isTop: boolean): string =>
    `The only way into ${at(cell)} is along the first ${isTop ? "row" : "column"}, and a puddle blocks it: 0, not 1.`,
  cutOff: (cell: Cell): string => `No route arrives from above or from the left, so none reaches ${at(cell)}.`,
  sum: (cell: Cell, above: Value, left: Value, sum: Value, isGoal: boolean): string =>
    `${count(above, "route")} ${isOne(above) ? "arrives" : "arrive"} from above and ${n(left)} from the left, so ${reach(sum)} ${isGoal ? "school" : at(cell)}.`,
  remainders: (cell: Cell, above: Value, left: Value, sum: Value, isGoal: boolean): string =>
    `The remainders ${n(above)} from above and ${n(left)} from the left add up to ${n(sum)} at ${isGoal ? "school" : at(cell)}.`,
  modulus: (cell: Cell, sum: Value, remainder: Value): string =>
    `The sum, ${n(sum)}, has reached the modulus, so ${at(cell)} keeps only the remainder, ${n(remainder)}.`,
};

export const en = { ...words, steps };
