import { best, plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: { of: () => "coin", hues: { coin: "down" } },
  rule: () => [
    [target("dp[0]"), "=", "0"],
    [target("dp[x]"), "=", "1", "+", ...best("min", source("dp[x-coin]", "down"))],
  ],
  variables: ({ cell }, _, callee) => ({ x: cell.col, ...(callee && { coin: cell.col - callee.cell.col }) }),
  isChosen: () => true,
  finish: ({ reads }) => (reads.some(({ won }) => won) ? undefined : ["∞", "→"]),
});
