import { plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: { of: () => "jump", hues: { jump: "down" } },
  rule: ({ judge }) => [
    [target("dp[i]"), "=", "0"],
    ["=", "min(", source("dp[j]", "down"), "+", judge === "leetcode-746" ? "cost[j]" : "|height[i]-height[j]|", ")"],
  ],
  variables: ({ cell }, _, callee) => ({ i: cell.col, ...(callee && { j: callee.cell.col }) }),
  isChosen: () => true,
});
