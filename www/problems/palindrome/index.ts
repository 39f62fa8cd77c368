import { best, plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: {
    of: (from, entry) => (from?.row === entry.row ? "dropLast" : from?.col === entry.col ? "dropFirst" : "inner"),
    hues: { inner: "diagonal", dropFirst: "down", dropLast: "right" },
  },
  rule: () => [
    [target("dp[i][j]"), "=", "1"],
    ["=", source("dp[i+1][j-1] + 2", "diagonal")],
    ["=", ...best("max", source("dp[i+1][j]", "down"), source("dp[i][j-1]", "right"))],
  ],
  variables: ({ cell }) => ({ i: cell.row, j: cell.col, gap: cell.col - cell.row }),
  isChosen: ({ case: line }) => line !== "mismatch",
});
