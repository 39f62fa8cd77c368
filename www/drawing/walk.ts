// What a search or memo adds to the picture: the calls under way, the last of them, and the cache hits.

import { Mark, type Step } from "../engine";
import { between, drawArrow, drawCross, drawTraveller, towards } from "./marks";
import type { Pen } from "./pen";
import { drawRead, drawReads } from "./reads";
import { routePath, statesOf } from "./route";
import { pointOf, radiusOf, type Scene, squareOf, tileOf } from "./scene";

/** A recursion can be a million calls deep. */
const MAX_CALLS_DRAWN = 4000;

export const BOLT = "M60 2 16 58h28L36 98l48-58H55z";

export function drawWalkRoute(pen: Pen, scene: Scene): void {
  const { solved, done, step, colours, k, cells, picture } = scene;
  const route = statesOf(solved.replay.callStack(done).slice(-3 * MAX_CALLS_DRAWN));
  if (step?.blocker) route.pop();
  if (route.length > 1) {
    pen.path(routePath(scene, route), {
      stroke: colours.write,
      width: Math.max(2.5, k * 0.2),
      alpha: picture ? 1 : 0.4,
    });
  }
  for (const cell of cells) {
    if (cell.marks & Mark.hit) pen.icon(BOLT, squareOf(scene, cell, 0.2, 0.34, 0.33), { fill: colours.hit });
  }
}

export function drawWalkMoves(pen: Pen, scene: Scene, step: Step): void {
  const { focus, from, blocker, kind, reads } = step;
  const { colours, k, progress } = scene;
  const width = Math.max(2.5, k * 0.042);
  if (blocker) pen.box(tileOf(scene, blocker), radiusOf(scene), { stroke: colours.danger, width });
  else if (kind === "hit" || kind === "deadEnd" || !step.write) {
    const stroke = colours[kind === "hit" ? "hit" : kind === "deadEnd" ? "danger" : "write"];
    pen.box(tileOf(scene, focus.cell), radiusOf(scene), { stroke, width });
  }
  if (scene.problemView.roles) {
    if (from && reads.every(({ heading }) => !heading)) drawRead(pen, scene, from[0].cell, focus.cell, from[1]);
    drawReads(pen, scene, step);
    return;
  }

  // Arrows cross only the edge of the cell in focus, however long the move, and so cover no digit.
  const middle = pointOf(scene, focus.cell);
  if (from) {
    const [{ x, y }, goesBack] = [towards(from[0].cell, focus.cell), kind === "return" || kind === "deadEnd"];
    const behind = pointOf(scene, focus.cell, -x, -y);
    const [outer, inner] = [between(behind, middle, 0.32), between(behind, middle, x && y ? 0.58 : 0.68)];
    if (blocker) drawCross(pen, scene, between(behind, middle, 0.5));
    else if (goesBack) drawArrow(pen, scene, inner, outer, "muted", true);
    else drawArrow(pen, scene, outer, inner, from[1]);
  }
  for (const read of reads) {
    if (!read.heading) continue;
    const { x, y } = towards(focus.cell, read.state.cell);
    const ahead = pointOf(scene, focus.cell, x, y);
    const isWeak = !read.won && reads.some(({ won }) => won);
    drawArrow(pen, scene, between(ahead, middle, 0.36), between(ahead, middle, 0.7), read.heading, isWeak);
    if (!isWeak) drawTraveller(pen, scene, read, between(pointOf(scene, read.state.cell), middle, progress));
  }
}
