import { plainTable, source, target } from "../plainTable";
import { itemAt } from "../worked";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: {
    of: (from, entry) => (from?.row === entry.row ? "with" : "without"),
    hues: { without: "down", with: "right" },
  },
  rule: () => [
    [target("dp[0][x]"), "=", "1"],
    [target("dp[i][x]"), "=", source("dp[i-1][x]", "down"), "+", source("dp[i][x-coin]", "right")],
  ],
  variables: ({ cell }, input) => ({ i: cell.row, x: cell.col, coin: itemAt(input, cell.row - 1) }),
  isChosen: ({ entry, reads: [from] }) => from?.cell.row === entry.cell.row,
});
