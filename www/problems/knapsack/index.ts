import { best, plainTable, source, target } from "../plainTable";
import { itemAt } from "../worked";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: {
    of: (from, entry) => (from?.col === entry.col ? "leave" : "take"),
    hues: { leave: "down", take: "diagonal" },
  },
  rule: () => [
    [target("dp[i][x]"), "=", "0"],
    ["=", source("dp[i-1][x]", "down")],
    ["=", ...best("max", source("dp[i-1][x]", "down"), source("dp[i-1][x-w] + v", "diagonal"))],
  ],
  variables: ({ cell }, input) => ({
    i: cell.row,
    x: cell.col,
    w: itemAt(input, 2 * cell.row - 2),
    v: itemAt(input, 2 * cell.row - 1),
  }),
  isChosen: ({ entry, reads: [from] }) => from !== undefined && from.cell.col < entry.cell.col,
});
