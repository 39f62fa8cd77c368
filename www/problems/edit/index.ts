import { best, plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: {
    of: (from, entry) => (from?.row === entry.row ? "insert" : from?.col === entry.col ? "delete" : "replace"),
    hues: { replace: "diagonal", delete: "down", insert: "right" },
  },
  rule: () => [
    [target("dp[i][j]"), "=", "i + j"],
    ["=", source("dp[i-1][j-1]", "diagonal")],
    [
      "=",
      "1",
      "+",
      ...best("min", source("dp[i-1][j-1]", "diagonal"), source("dp[i-1][j]", "down"), source("dp[i][j-1]", "right")),
    ],
  ],
  variables: ({ cell }) => ({ i: cell.row, j: cell.col }),
  isChosen: ({ case: line, entry: { cell } }) => line !== "match" && cell.row + cell.col > 0,
});
