import { inputAt } from "../../cells";
import { joined, numbered, rowAndColumn } from "../../drawing/formula";
import type { ProblemView } from "../../drawing/scene";
import { numberedBoard } from "../numberedBoard";
import type { en } from "./en";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view: ProblemView<typeof en> = {
  rule: () => [
    [
      { text: "dp[r][c]", colour: "write" },
      "=",
      { text: "candy[r][c]", colour: "plain" },
      "+",
      "max(",
      ...joined(
        [
          { text: "dp[r-1][c]", colour: "down" },
          { text: "dp[r][c-1]", colour: "right" },
          { text: "dp[r-1][c-1]", colour: "diagonal" },
        ],
        ",",
      ),
      ")",
    ],
  ],

  ...numberedBoard,
  variables: rowAndColumn,

  sentence({ focus, reads, write }, solved, { steps: say }) {
    const cell = numbered(focus.cell, solved);
    const winners = reads.filter(({ won }) => won);
    const [best] = winners;
    const own = inputAt(solved.input, focus.cell);
    if (!best || !write) return say.start(own);
    const from = winners.flatMap(({ heading }) => heading ?? []);
    return (reads.length === 1 ? say.edge : winners.length > 1 ? say.tie : say.won)(
      cell,
      from,
      best.value,
      own,
      write.new,
    );
  },
};
