import { joined, type Term } from "../../drawing/formula";
import { plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

const LONGER_STEPS: Record<string, Term[]> = {
  "boj-9095": [source("dp[i-3]", "diagonal")],
  "cses-1633": [source("… + dp[i-6]", "diagonal")],
};

export const view = plainTable({
  roles: {
    of: (from, entry) => ["one", "two"][entry.col - (from?.col ?? 0) - 1] ?? "more",
    hues: { one: "right", two: "down", more: "diagonal" },
  },
  rule: ({ judge }) => [
    [target("dp[0]"), "=", "1"],
    [
      target("dp[i]"),
      "=",
      ...joined([source("dp[i-1]", "right"), source("dp[i-2]", "down"), ...(LONGER_STEPS[judge] ?? [])], "+"),
    ],
  ],
  variables: ({ cell }, _, callee) => ({ i: cell.col, ...(callee && { step: cell.col - callee.cell.col }) }),
  isChosen: () => true,
});
