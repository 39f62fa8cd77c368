import { numbered } from "../../drawing/formula";
import { at, CELL_HINT, isOne } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";
import { numberInRows } from "../worked";

export const en: TableWords = {
  statement:
    "How many routes lead from the top left to the flag, if each move goes up, down, left or right to a lower cell?",
  unit: (answer) => (isOne(answer) ? "route" : "routes"),
  editHint: CELL_HINT,
  format: "Rows and columns, then the rows of heights.",
  meaning: "`dp[r][c]` counts the downhill routes from the top left to row\u00a0r, column\u00a0c.",
  subproblem: (cell, solved) => at(numbered(cell, solved)),
  conditions: ["at the start", "over the higher neighbours (y, x)"],
  notes: [
    "Routes may go up or left on the map, so filling row by row would read cells that are not ready. The highest cells go first.",
    "Top-down needs no order at all, which is why most solutions to this problem use it.",
  ],
  why: "A route's last move comes from one of the higher neighbours, so their counts add up. Heights only fall, so no route comes back to a cell, and no count depends on itself.",
  legend: { badge: "The input: this cell's height", down: "From a higher neighbour" },
  examples: { opening: "Some routes turn back", winding: "One long slope that winds", noRoute: "No route at all" },
  parts: { items: "heights" },
  solution: {
    title: "One route:",
    how: "Start at the cell, and each time climb to a higher neighbour whose count is not 0. That always ends at the start.",
  },
  sourcesHint: "Compare its height with those of all four neighbours.",
  slips: {
    usedInputs: "You added heights. Use the neighbours' large numbers, which count routes.",
    addedInput: "You added this cell's height. It only says where routes may go.",
  },
  sentence({ input, cell, count: neighbours, result }) {
    if (cell.row + cell.col === 0) return "Every route begins at the top left, so its count is 1.";
    const height = n(numberInRows(input, cell));
    if (neighbours === 0) return `No neighbour is higher than ${height}, so no route comes here.`;
    if (neighbours === 1) return `Only one neighbour is higher than ${height}, so this cell gets its count: ${result}.`;
    return `${neighbours} neighbours are higher than ${height}, and their routes add up to ${result}.`;
  },
  total: ({ result }) => `Every cell has had its turn, and the flag's count is ${result}.`,
};
