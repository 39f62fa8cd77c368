import { best, plainTable, source, target } from "../plainTable";
import { numberInRows } from "../worked";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: { of: () => "other", hues: { other: "down" } },
  numberAt: numberInRows,
  rule({ judge }) {
    const [own, combine] = judge === "boj-1149" ? ["cost[r][c]", "min"] : ["score[r][c]", "max"];
    return [
      [target("dp[r][c]"), "=", own],
      ["=", own, "+", ...best(combine, source("dp[r-1][k]", "down"))],
      ["answer", "=", `${combine}(dp[last])`],
    ];
  },
  variables: ({ cell }, _, callee) => ({ r: cell.row, c: cell.col, ...(callee && { k: callee.cell.col }) }),
  isChosen: () => true,
});
