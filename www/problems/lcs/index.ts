import { choiceFormula, type Term } from "../../drawing/formula";
import { drawValue } from "../../drawing/marks";
import { drawReads } from "../../drawing/reads";
import type { ProblemView } from "../../drawing/scene";
import { letterAt, prefixes } from "../prefixes";
import type { en } from "./en";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

const TARGET: Term = { text: "dp[i][j]", colour: "write" };

export const view: ProblemView<typeof en> = {
  digitsFrom: 30,
  labelShare: 0.88,
  rule: () => [
    [TARGET, "=", "0"],
    ["=", { text: "dp[i-1][j-1]", colour: "diagonal" }, "+", "1"],
    ["=", "max(", { text: "dp[i-1][j]", colour: "down" }, ",", { text: "dp[i][j-1]", colour: "right" }, ")"],
  ],
  drawValues: (pen, scene, cell) => drawValue(pen, scene, cell),
  drawMoves: drawReads,
  variables: ({ cell }) => ({ i: cell.row, j: cell.col }),
  formula: (step, target, { combine }) => choiceFormula(step, target, combine),

  sentence({ focus: { cell }, case: line, reads, write }, { input }, { steps: say }) {
    const [one, other] = prefixes(cell, input);
    const [best, tied] = reads.filter(({ won }) => won);
    if (!best || !write) return say.empty;
    const letters = [letterAt(input, 0, cell.row), letterAt(input, 1, cell.col)] as const;
    if (line === "match") return say.match(one, other, letters[0], write.new);
    if (tied) return say.tie(...letters, write.new);
    return say.mismatch(...letters, letters[best.heading === "down" ? 0 : 1], write.new);
  },
};
