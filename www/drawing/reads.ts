// The arrow from an entry to one that reads it, on a way that covers no digit.

import { indentOf, sameCell } from "../cells";
import type { Cell, Read, Step } from "../engine";
import { between, drawArrow, drawHead, drawTraveller } from "./marks";
import type { Colour } from "./palette";
import type { Pen, Point } from "./pen";
import { pointOf, type Scene, sceneCell } from "./scene";

/** A cubic Bézier curve. */
type Curve = [start: Point, leaving: Point, arriving: Point, end: Point];

/** More values on their way at once would only be a swarm. */
const MAX_TRAVELLERS = 3;
/** In pixels. */
const LONGEST_WEAK_ARROW = 1200;

/** Below a table with one axis, the deeper the longer: its ends, and the point that bends it. */
export function arcBelow(scene: Scene, from: Cell, to: Cell): [Point, Point, Point] {
  const [start, end] = [pointOf(scene, from, 0, 0.5), pointOf(scene, to, 0, 0.5)];
  const depth = Math.min(0.9, 0.16 + 0.15 * Math.abs(to.col - from.col)) * scene.k;
  return [start, { x: (start.x + end.x) / 2, y: start.y + 2 * depth }, end];
}

/** How many cells to the right the second is drawn. */
function across({ solved }: Scene, from: Cell, to: Cell): number {
  return to.col + indentOf(solved, to.row) - from.col - indentOf(solved, from.row);
}

/** Nothing between neighbours, where the arrow is straight. Any other runs in the gap beside the target's row. */
function curveOf(scene: Scene, from: Cell, to: Cell): Curve | undefined {
  if (scene.solved.outline === "line") {
    const [start, bend, end] = arcBelow(scene, from, to);
    return [start, between(start, bend, 2 / 3), between(end, bend, 2 / 3), end];
  }
  const [cols, rows] = [across(scene, from, to), to.row - from.row];
  if (Math.abs(cols) <= 1 && Math.abs(rows) <= 1) return undefined;
  const [side, down] = [Math.sign(cols), Math.sign(rows)];
  const at = (cell: Cell, dx: number, dy: number): Point => pointOf(scene, cell, dx, dy);
  if (cols === 0) return [at(from, 0.3, 0), at(from, 0.6, 0.3 * down), at(to, 0.6, -0.3 * down), at(to, 0.3, 0)];
  if (rows === 0)
    return [at(from, 0, 0.27), at(from, 0.3 * side, 0.62), at(to, -0.5 * side, 0.62), at(to, -0.15 * side, 0.27)];
  // A badge takes the corner, so there the arrow comes in at the middle.
  const arrival = scene.problemView.drop ? -0.02 : -0.24;
  return [
    at(from, 0.1 * side, 0.27 * down),
    at(from, 0.4 * side, 0.72 * down),
    at(to, (arrival - 0.4) * side, -0.68 * down),
    at(to, arrival * side, -0.26 * down),
  ];
}

function along(points: Point[], share: number): Point {
  const [first = { x: 0, y: 0 }, ...rest] = points;
  if (rest.length === 0) return first;
  return along(
    rest.map((point, index) => between(points[index] ?? point, point, share)),
    share,
  );
}

function drawCurve(
  pen: Pen,
  { k, colours }: Scene,
  [start, leaving, arriving, end]: Curve,
  colour: Colour,
  isWeak: boolean,
): void {
  const [width, head] = [Math.max(1.5, k * (isWeak ? 0.022 : 0.04)), Math.max(6, k * (isWeak ? 0.11 : 0.16))];
  const neck = between(end, arriving, Math.min(1, (head * 0.7) / Math.hypot(end.x - arriving.x, end.y - arriving.y)));
  const [stroke, alpha] = [colours[colour], isWeak ? 0.6 : 1];
  const data = `M${start.x} ${start.y}C${leaving.x} ${leaving.y} ${arriving.x} ${arriving.y} ${neck.x} ${neck.y}`;
  pen.path(data, { stroke, width, alpha, dash: isWeak ? [width, width * 2] : [] });
  drawHead(pen, arriving, end, head, { fill: stroke, alpha });
}

export function drawRead(pen: Pen, scene: Scene, from: Cell, to: Cell, colour: Colour, isWeak = false): void {
  if (sameCell(from, to)) return;
  const curve = curveOf(scene, from, to);
  if (curve) {
    // Dashes are dear, and nobody follows a losing arrow that far.
    if (isWeak && Math.abs(curve[3].x - curve[0].x) > LONGEST_WEAK_ARROW) return;
    drawCurve(pen, scene, curve, colour, isWeak);
    return;
  }
  const isWide = (cell: Cell): boolean => (sceneCell(scene, cell)?.labels[0]?.length ?? 0) > 2;
  // Between long numbers there is no room, so the arrow runs below them.
  const dy = from.row === to.row && (isWide(from) || isWide(to)) ? 0.32 : (scene.problemView.drop ?? 0);
  const [start, end] = [pointOf(scene, from, 0, dy), pointOf(scene, to, 0, dy)];
  // A diagonal stops at the corner, short of the badge.
  const isDiagonal = from.row !== to.row && Math.abs(across(scene, from, to)) === 1;
  const meetsBadge = scene.problemView.drop && from.row < to.row && across(scene, from, to) > 0;
  const [tail, tip] = [isDiagonal ? 0.24 : 0.29, meetsBadge ? 0.54 : isDiagonal ? 0.66 : 0.72];
  drawArrow(pen, scene, between(start, end, tail), between(start, end, tip), colour, isWeak);
}

/** Arrows into the cell in focus from all that it reads. Those that lose a max or min are faint. */
export function drawReads(pen: Pen, scene: Scene, { reads, terms, focus }: Step): void {
  const isContest = terms.some(({ won }) => won);
  const isWeak = ({ won }: Read): boolean => isContest && !won;
  const strong = reads.filter((read) => !isWeak(read));
  for (const read of [...reads.filter(isWeak), ...strong]) {
    if (read.heading) drawRead(pen, scene, read.state.cell, focus.cell, read.heading, isWeak(read));
  }
  for (const read of strong.slice(0, MAX_TRAVELLERS)) {
    const ends = [read.state.cell, focus.cell].map((cell) => pointOf(scene, cell, 0, scene.problemView.drop));
    drawTraveller(pen, scene, read, along(curveOf(scene, read.state.cell, focus.cell) ?? ends, scene.progress));
  }
}
