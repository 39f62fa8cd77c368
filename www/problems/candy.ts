import { drawBadge, drawCornerIcon, drawPulls, drawValue, FLAG } from "../board/marks";
import { inputAt } from "../state/editing";
import type { Look } from ".";
import { entry, joined, maxFormula } from "./formula";

/** Values sit a little low, clear of the badge. */
const DROP = 0.07;

export const candy: Look = {
  digitsFrom: 40,
  labelShare: 0.88,
  obstacleColour: "wall",
  rule: [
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

  drawTerrain: (pen, scene, cell) => drawBadge(pen, scene, cell),
  drawScenery: (pen, scene) =>
    drawCornerIcon(pen, scene, FLAG, { row: scene.board.rows - 1, col: scene.board.cols - 1 }, 1),
  drawValues: (pen, scene, cell) => drawValue(pen, scene, cell, undefined, DROP),
  drawMoves: (pen, scene) => drawPulls(pen, scene, ({ won }) => !won, DROP),

  formula: (step, board) =>
    maxFormula(step, { text: entry(step.focus.cell), colour: "write" }, inputAt(board, step.focus.cell)),

  sentence({ focus: { cell }, reads, write }, board, words) {
    const say = words.problems.candy.steps;
    const winners = reads.filter(({ won }) => won);
    const [best] = winners;
    const own = inputAt(board, cell);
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
