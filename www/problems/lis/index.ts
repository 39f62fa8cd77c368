import { best, plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: { of: () => "smaller", hues: { smaller: "down" } },
  rule: () => [
    [target("dp[i]"), "=", "1"],
    ["=", "1", "+", ...best("max", source("dp[j]", "down"))],
    ["answer", "=", "max(dp)"],
  ],
  variables: ({ cell }, _, callee) => ({ i: cell.col, ...(callee && { j: callee.cell.col }) }),
  isChosen: () => true,
});
