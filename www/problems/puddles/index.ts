import { readTerm, rowAndColumn, sumFormula } from "../../drawing/formula";
import { drawCornerIcon, drawPulls, drawValue, FLAG, HOUSE } from "../../drawing/marks";
import type { ProblemView } from "../../drawing/scene";
import { squareOf } from "../../drawing/scene";
import type { Step } from "../../engine";
import type { en } from "./en";

export { en } from "./en";
export { ko } from "./ko";

const PUDDLE =
  "M8 50C6 36 17 25 31 25c9 0 14 4 22 3s14-6 24-3c11 3 12 13 14 21s3 17-4 24c-7 7-16 4-25 6s-16 6-27 4C19 77 10 65 8 50z";
const RIPPLES = "M19 49q6-6 13-1M67 62q6-6 13-1";

/** A remainder of 0 can stand for many routes, so the digits alone do not tell. */
const bringsNothing = ({ value }: Step["reads"][number]): boolean => value.digits === "0" && !value.reduced;

export const view: ProblemView<typeof en> = {
  digitsFrom: 34,
  labelShare: 0.88,
  obstacleColour: "water-far",
  rule: [
    [
      { text: "dp[r][c]", colour: "write" },
      "=",
      { text: "dp[r-1][c]", colour: "down" },
      "+",
      { text: "dp[r][c-1]", colour: "right" },
    ],
  ],

  drawTerrain(pen, scene, cell) {
    if (cell.input === 0) return;
    pen.stamp(`puddle ${scene.colours.water}`, squareOf(scene, cell, 0.92), (pen, box) => {
      pen.icon(PUDDLE, box, { fill: scene.colours.water });
      if (box.width >= 37) pen.icon(RIPPLES, box, { stroke: "#fff", width: 2.6, alpha: 0.85 });
    });
  },

  drawScenery(pen, scene) {
    drawCornerIcon(pen, scene, HOUSE, { row: 0, col: 0 }, -1);
    drawCornerIcon(pen, scene, FLAG, { row: scene.input.rows - 1, col: scene.input.cols - 1 }, 1);
  },

  drawValues: (pen, scene, cell) => drawValue(pen, scene, cell, cell.input ? "water-ink" : undefined),
  drawMoves: (pen, scene) => drawPulls(pen, scene, () => false),

  swatches: { puddle: [PUDDLE], ends: [HOUSE, FLAG] },
  variables: rowAndColumn,
  formula: (step, target, { input }, words) =>
    sumFormula(step, target, step.reads.map(readTerm), words, input.judgesModulus),

  sentence({ kind, focus: { cell }, reads, write, unreduced }, input, { steps: say }) {
    const [first, second] = reads;
    const isGoal = cell.row === input.rows - 1 && cell.col === input.cols - 1;
    if (kind === "start") return say.start;
    if (!first || !write) return cell.row + cell.col === 0 ? say.wetStart : say.puddle(cell);
    if (!second) return bringsNothing(first) ? say.behindPuddle(cell) : say.edge(cell);
    if (reads.every(bringsNothing)) return say.cutOff(cell);
    if (unreduced) return say.modulus(cell, unreduced, write.new);
    return (write.new.reduced ? say.remainders : say.sum)(cell, first.value, second.value, write.new, isGoal);
  },
};
