import { inputAt } from "../../cells";
import { numbered, rowAndColumn } from "../../drawing/formula";
import type { ProblemView } from "../../drawing/scene";
import { numberedBoard } from "../numberedBoard";
import type { en } from "./en";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view: ProblemView<typeof en> = {
  ...numberedBoard,
  rule: () => [
    [
      { text: "dp[r][c]", colour: "write" },
      "=",
      { text: "cost", colour: "plain" },
      "+",
      "min(",
      { text: "dp[r-1][c]", colour: "down" },
      ",",
      { text: "dp[r][c-1]", colour: "right" },
      ")",
    ],
  ],
  variables: (state, input) => ({ ...rowAndColumn(state), cost: inputAt(input, state.cell) }),

  sentence({ focus, reads, write }, solved, { steps: say }) {
    const cell = numbered(focus.cell, solved);
    const [best, tied] = reads.filter(({ won }) => won);
    const cost = inputAt(solved.input, focus.cell);
    if (!best?.heading || !write) return say.start(cost);
    if (tied) return say.tie(cell, best.value, cost, write.new);
    return (reads.length === 1 ? say.edge : say.won)(cell, best.heading, best.value, cost, write.new);
  },
};
