import { drawBadge } from "../../drawing/marks";
import type { Pen } from "../../drawing/pen";
import { cellOf, radiusOf, type Scene, tileOf } from "../../drawing/scene";
import type { Cell } from "../../engine";
import { best, plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

/** The square that ends on a cell. */
function drawSquare(pen: Pen, scene: Scene, corner: Cell, side: number): void {
  // A question has no side yet.
  if (!(side > 0)) return;
  const [first, last] = [
    tileOf(scene, { row: corner.row - side + 1, col: corner.col - side + 1 }, 1),
    tileOf(scene, corner, 1),
  ];
  const box = { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
  pen.box(box, radiusOf(scene), { fill: scene.colours.write, alpha: 0.12 });
  pen.box(box, radiusOf(scene), { stroke: scene.colours.write, width: 2 });
}

export const view = plainTable({
  roles: {
    of: (from, entry) => (from?.row === entry.row ? "left" : from?.col === entry.col ? "up" : "corner"),
    hues: { up: "down", left: "right", corner: "diagonal" },
  },
  isPainted: true,
  rule: () => [
    [target("dp[r][c]"), "=", "board[r][c]"],
    [
      "=",
      "1",
      "+",
      ...best("min", source("dp[r-1][c]", "down"), source("dp[r][c-1]", "right"), source("dp[r-1][c-1]", "diagonal")),
    ],
    ["answer", "=", "max(dp)²"],
  ],
  variables: ({ cell }) => ({ r: cell.row, c: cell.col }),
  drawTerrain: (pen, scene, cell) => drawBadge(pen, scene, cell, cell.input === 0),
  digitsFrom: 40,
  drop: 0.07,

  drawScenery(pen, scene) {
    const { step, solved } = scene;
    const side = step?.write?.new ?? step?.reads.find(({ won }) => won)?.value;
    const corner = cellOf(step);
    // Brute force writes how often it has been there, which is no side.
    if (corner && side && solved.method !== "search") drawSquare(pen, scene, corner, Number(side.digits));
  },

  hidesWayBack: true,
  drawSolution(pen, scene, choices) {
    const [first] = choices;
    if (first) drawSquare(pen, scene, first.entry.cell, choices.filter((choice) => choice.case !== "zero").length);
  },

  finish({ reads }) {
    const side = reads.find(({ won }) => won)?.value.short;
    return side === undefined ? undefined : ["max(dp)²", "=", `${side}²`, "="];
  },
});
