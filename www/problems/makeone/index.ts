import { best, plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: {
    of({ col } = { row: 0, col: 0 }, entry) {
      if (col + 1 === entry.col) return "less";
      return 2 * (col + 1) === entry.col + 1 ? "half" : "third";
    },
    hues: { less: "right", half: "down", third: "diagonal" },
  },
  rule: () => [
    [target("dp[1]"), "=", "0"],
    [
      target("dp[x]"),
      "=",
      "1",
      "+",
      ...best("min", source("dp[x-1]", "right"), source("dp[x/2]", "down"), source("dp[x/3]", "diagonal")),
    ],
  ],
  variables: ({ cell }) => ({ x: cell.col + 1 }),
  isChosen: () => true,
});
