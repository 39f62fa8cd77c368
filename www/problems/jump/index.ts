import { inputAt, sameCell } from "../../cells";
import { entryName, numbered, readTerm, rowAndColumn, sumFormula } from "../../drawing/formula";
import {
  between,
  drawBadge,
  drawCornerIcon,
  drawCross,
  drawHead,
  drawTraveller,
  drawValue,
  FLAG,
  OFFSETS,
} from "../../drawing/marks";
import type { Pen, Point } from "../../drawing/pen";
import type { ProblemView } from "../../drawing/scene";
import { pointOf, radiusOf, type Scene, tileOf } from "../../drawing/scene";
import type { Cell, Input, Read } from "../../engine";
import type { en } from "./en";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

/** Values sit a little low, clear of the badge. */
const DROP = 0.05;

/** Where the jump that carries a value lands, on the board or off it. */
function landing({ state: { cell }, heading }: Read, input: Input): Cell {
  const { x, y } = heading ? OFFSETS[heading] : { x: 0, y: 0 };
  return { row: cell.row + y * inputAt(input, cell), col: cell.col + x * inputAt(input, cell) };
}

/**
 * Arcs rise into the gap above the row, or right of the column, and run along it, so that they pass
 * between the digits. One that leaves the board ends in a cross on its edge.
 */
function drawArc(pen: Pen, scene: Scene, read: Read, isNext: boolean): void {
  if (!read.heading) return;
  const { input, k, colours } = scene;
  const [from, to] = [read.state.cell, landing(read, input)];
  const isOff = to.row >= input.rows || to.col >= input.cols;
  const isRight = read.heading === "right";
  const at = (along: number, out: number): Point =>
    isRight ? pointOf(scene, from, along, -out) : pointOf(scene, from, out, along);
  const toEdge = isRight ? input.cols - from.col : input.rows - from.row;
  const length = isOff ? toEdge - 0.5 : to.row - from.row + to.col - from.col;
  const [lift, crest] = isRight ? [0.2, 0.68] : [0.26, 0.62];
  const start = at(isOff && length < 1 ? 0 : isRight ? 0.14 : 0.24, lift);
  const end = isOff ? at(length + 0.03, 0) : at(length + (isRight ? 0.1 : -0.22), lift);
  const bend = Math.min(length * 0.3, 0.45);
  const [rise, fall] =
    isOff && length < 1
      ? [at(0.1, 0.5), at(0.55, 0.5)]
      : [at(0.14 + bend, crest), at(length - bend * (isRight || isOff ? 0.2 : 1.5), crest)];
  const [ink, width] = [colours[isNext ? "muted" : read.heading], Math.max(1.5, k * (isNext ? 0.018 : 0.036))];
  const head = Math.max(6, k * (isNext ? 0.11 : 0.16));
  const neck = between(end, fall, Math.min(1, (head * 0.6) / Math.hypot(end.x - fall.x, end.y - fall.y)));
  const curve = `M${start.x} ${start.y}C${rise.x} ${rise.y} ${fall.x} ${fall.y} ${neck.x} ${neck.y}`;
  pen.path(curve, { stroke: ink, width, dash: isNext ? [width * 2, width * 3] : [] });
  if (!isOff) drawHead(pen, fall, end, head, { fill: ink });
  if (isNext) return;
  if (isOff) drawCross(pen, scene, end);
  const along = (points: Point[]): Point =>
    points.length > 1
      ? along(points.slice(1).map((point, index) => between(points[index] ?? point, point, scene.progress)))
      : (points[0] ?? end);
  drawTraveller(pen, scene, read, along([start, rise, fall, end]));
}

export const view: ProblemView<typeof en> = {
  digitsFrom: 40,
  labelShare: 0.88,
  rule: () => [
    [{ text: "dp[r][c+d]", colour: "write" }, "+=", { text: "dp[r][c]", colour: "right", arrow: "right" }],
    [{ text: "dp[r+d][c]", colour: "write" }, "+=", { text: "dp[r][c]", colour: "down", arrow: "down" }],
  ],

  drawTerrain: (pen, scene, cell) => drawBadge(pen, scene, cell, cell.input === 0),
  // The flag stands low, clear of the arcs that land from above.
  drawScenery: (pen, scene) =>
    drawCornerIcon(pen, scene, FLAG, { row: scene.input.rows - 1, col: scene.input.cols - 1 }, 1, 1),
  drawValues: (pen, scene, cell) => drawValue(pen, scene, cell, undefined, DROP),

  drawMoves(pen, scene, step) {
    const { next } = scene;
    const coming = next?.kind === "push" && sameCell(next.focus.cell, step.focus.cell) ? next.reads : [];
    for (const read of coming) drawArc(pen, scene, read, true);
    for (const read of step.reads) drawArc(pen, scene, read, false);
    if (step.kind !== "deadEnd") return;
    const ink = { stroke: scene.colours.danger, width: Math.max(2.5, scene.k * 0.045) };
    pen.box(tileOf(scene, step.focus.cell), radiusOf(scene), ink);
  },

  swatches: { nextArc: ["M8 70Q50 0 92 70"] },
  variables: (state, input) => ({ ...rowAndColumn(state), d: inputAt(input, state.cell) }),

  formula(step, target, solved, words) {
    const { kind, focus, write } = step;
    const reads = step.reads.map(readTerm);
    if (kind === "offBoard" && step.reads[0])
      return [
        { text: entryName(landing(step.reads[0], solved.input), solved), colour: "plain", weight: "void" },
        "+=",
        ...reads,
      ];
    if (kind === "deadEnd") return [target, "=", step.reads[0]?.value.short ?? ""];
    if (kind === "total")
      return sumFormula(step, "", [{ text: entryName(focus.cell, solved), colour: "plain" }], words);
    const parts = kind === "push" ? [write?.old?.short ?? "0", ...reads] : reads;
    return sumFormula(step, { text: entryName((write?.state ?? focus).cell, solved), colour: "write" }, parts, words);
  },

  sentence(step, solved, { steps: say }) {
    const cell = numbered(step.focus.cell, solved);
    const { kind, focus, write } = step;
    const [read] = step.reads;
    if (!read) return say.start;
    if (kind === "total") return say.total(read.value);
    if (!read.heading) return say.deadEnd(cell, read.value);
    const digit = inputAt(solved.input, focus.cell);
    if (!write) return say.offBoard(cell, read.heading, digit);
    return say.push(cell, read.heading, digit, read.value, numbered(write.state.cell, solved), write.new);
  },
};
