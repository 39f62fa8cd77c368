// How a board of numbers is drawn where each cell keeps its best route.
import { choiceFormula } from "../drawing/formula";
import { drawBadge, drawCornerIcon, drawValue, FLAG } from "../drawing/marks";
import { drawReads } from "../drawing/reads";
import type { ProblemView } from "../drawing/scene";

/** Values sit a little low, clear of the badge. */
const DROP = 0.07;

export const numberedBoard: Omit<ProblemView, "rule" | "sentence" | "variables"> = {
  digitsFrom: 40,
  labelShare: 0.88,
  drop: DROP,
  drawTerrain: (pen, scene, cell) => drawBadge(pen, scene, cell),
  drawScenery: (pen, scene) =>
    drawCornerIcon(pen, scene, FLAG, { row: scene.input.rows - 1, col: scene.input.cols - 1 }, 1),
  drawValues: (pen, scene, cell) => drawValue(pen, scene, cell, undefined, DROP),
  drawMoves: drawReads,
  formula: (step, target, { combine }) => choiceFormula(step, target, combine, step.own),
};
