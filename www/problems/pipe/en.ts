import type { Cell, Heading, Value } from "../../engine";
import { at, capital, count, isOne, list, TOWARDS } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { ProblemWords } from "../../locales/problem";

const LAYERS = ["horizontal", "vertical", "diagonal"];

const words: ProblemWords = {
  statement: "In how many ways can the pipe be pushed to the flag, turning at most 45° a push and touching no wall?",
  unit: (answer) => (isOne(answer) ? "way" : "ways"),
  cellInput: (value) => (value ? "wall" : ""),
  layers: LAYERS,
  editHint: {
    mouse: "Click or drag to add and remove walls. Right-click a cell to see where its numbers come from.",
    touch: "Tap or drag to paint walls. Switch Edit off to select.",
  },
  format: "N, then N rows of 0 and 1, where 1 is a wall.",
  meaning:
    "`dp[r][c]` holds three counts: the ways to bring the pipe's head to row\u00a0r, column\u00a0c as horizontal, vertical or diagonal.",
  memoMeaning:
    "`memo[r][c]` holds three counts: the ways on to the flag for a pipe with its head there, horizontal, vertical or diagonal.",
  notes: [
    "The pipe starts horizontal, with its head on the second cell of the top row.",
    "The head's new cell must be free. A diagonal push also needs the cells above and left of it.",
    "Counts that no push leads to stay 0 and are skipped.",
  ],
  why: "Where the pipe can go next depends on its direction, so one number a cell is not enough. The answer is the goal's three counts, summed.",
  legend: { wall: "A wall", hatch: "Must be free" },
  examples: {
    opening: "Two walls",
    diagonalWall: "A wall that blocks only the diagonal",
    noRoute: "No route at all",
  },
  limits: { wallOnPipe: "it keeps the pipe's first two cells free" },
  sourcesHint: "The pipe's direction tells you which push brought it here.",
  reason(reason, { state, place }) {
    if (reason.kind === "wrongLayer")
      return `A ${LAYERS[state.layer]} pipe cannot come from a ${LAYERS[reason.from.layer]} one: that would turn it 90°.`;
    if (reason.kind !== "noMove") return undefined;
    return `${capital(place(reason.cell))} does not count: no push from there leaves the pipe ${LAYERS[state.layer]} here.`;
  },
};

const steps = {
  start: "The pipe starts horizontal in the top left corner: one way.",
  blockedStart: (wall: Cell): string =>
    `The wall on ${at(wall)} is where the pipe would start, so there is no way at all.`,
  pull: (cell: Cell, heading: Heading, ways: Value): string =>
    ({
      right: `A horizontal or diagonal pipe on the left, pushed right, is horizontal on ${at(cell)}: ${count(ways, "way")}.`,
      down: `A vertical or diagonal pipe above, pushed down, is vertical on ${at(cell)}: ${count(ways, "way")}.`,
      diagonal: `Any pipe above-left can be pushed diagonally to ${at(cell)}, as the hatched cells are free: ${count(ways, "way")}.`,
    })[heading],
  wall: (cell: Cell, heading: Heading): string =>
    `${capital(at(cell))} is a wall, so the pipe cannot be pushed ${TOWARDS[heading]} into it.`,
  swept: (cell: Cell, wall: Cell): string =>
    `${capital(at(cell))} is free, but a diagonal push would scrape the wall on ${at(wall)}, so this count is 0.`,
  total: (counts: Value[], sum: Value): string =>
    `The pipe may arrive in any direction, so the goal's ${list(counts.map(n))} add up to ${count(sum, "way")}.`,
};

export const en = { ...words, steps };
