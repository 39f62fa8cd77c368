import { best, plainTable, source, target } from "../plainTable";
import { itemAt } from "../worked";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: {
    of: (from, entry) => (from?.col === entry.col ? "above" : "left"),
    hues: { left: "diagonal", above: "down" },
  },
  numberAt: (input, { row, col }) => itemAt(input, (row * (row + 1)) / 2 + col),
  rule({ judge }) {
    const combine = judge === "leetcode-120" ? "min" : "max";
    return [
      [
        target("dp[r][c]"),
        "=",
        { text: "own", colour: "plain" },
        "+",
        ...best(combine, source("dp[r-1][c-1]", "diagonal"), source("dp[r-1][c]", "down")),
      ],
      ["answer", "=", `${combine}(dp[last])`],
    ];
  },
  variables: ({ cell }) => ({ r: cell.row, c: cell.col }),
  isChosen: () => true,
});
