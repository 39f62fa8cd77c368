import { numbered, readTerm, rowAndColumn, sumFormula } from "../../drawing/formula";
import { drawCornerIcon, drawValue, FLAG, HOUSE } from "../../drawing/marks";
import { drawReads } from "../../drawing/reads";
import type { ProblemView } from "../../drawing/scene";
import { squareOf } from "../../drawing/scene";
import type { Step } from "../../engine";
import type { en } from "./en";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

const PUDDLE =
  "M8 50C6 36 17 25 31 25c9 0 14 4 22 3s14-6 24-3c11 3 12 13 14 21s3 17-4 24c-7 7-16 4-25 6s-16 6-27 4C19 77 10 65 8 50z";
const RIPPLES = "M19 49q6-6 13-1M67 62q6-6 13-1";

/** A remainder of 0 can stand for many routes, so the digits alone do not tell. */
const bringsNothing = ({ value }: Step["reads"][number]): boolean => value.digits === "0" && !value.reduced;

export const view: ProblemView<typeof en> = {
  digitsFrom: 34,
  labelShare: 0.88,
  obstacleColour: "water-far",
  rule: () => [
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
  drawMoves: drawReads,

  swatches: { puddle: [PUDDLE], ends: [HOUSE, FLAG] },
  variables: rowAndColumn,
  formula: (step, target, { input }, words) =>
    sumFormula(step, target, step.reads.map(readTerm), words, input.judgesModulus),

  sentence({ kind, focus, reads, write, unreduced }, solved, { steps: say }) {
    const [{ row, col }, cell] = [focus.cell, numbered(focus.cell, solved)];
    const [first, second] = reads;
    const isGoal = row === solved.rows - 1 && col === solved.cols - 1;
    if (kind === "start") return say.start;
    if (!first || !write) return row + col === 0 ? say.wetStart : say.puddle(cell);
    if (!second) return (bringsNothing(first) ? say.behindPuddle : say.edge)(cell, row === 0);
    if (reads.every(bringsNothing)) return say.cutOff(cell);
    if (unreduced) return say.modulus(cell, unreduced, write.new);
    return (write.new.reduced ? say.remainders : say.sum)(cell, first.value, second.value, write.new, isGoal);
  },
};
