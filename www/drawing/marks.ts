// Pieces that several problems draw the same way.
import { sameCell } from "../cells";
import { type Cell, type Heading, Mark, type Read } from "../engine";
import type { Colour } from "./palette";
import { DIGIT_WIDTH, type Ink, type Pen, type Point } from "./pen";
import { isCrowded, pointOf, type Scene, type SceneCell, SMALLEST_TYPE, squareOf } from "./scene";

export const OFFSETS: Record<Heading, Point> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  diagonal: { x: 1, y: 1 },
};
/** A layer that is a heading, as a bar cut out of a tile, so that none can be taken for a minus sign. */
export const LAYER_BARS = ["M26 50H74", "M50 26V74", "M31 31 69 69"];
export const FLAG = "M18 8h9v84h-9zM27 10h58L70 32l15 22H27z";
export const HOUSE = "M50 6 96 50H82v42H58V66H42v26H18V50H4z";

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** One cell's step from one towards another, however far apart they are. */
export function towards(from: Cell, to: Cell): Point {
  return { x: Math.sign(to.col - from.col), y: Math.sign(to.row - from.row) };
}

/** The largest type, up to `most`, in which a label fits `width`. */
export function fittedSize(label: string, width: number, most: number): number {
  return Math.max(SMALLEST_TYPE, Math.floor(Math.min(most, width / (label.length * DIGIT_WIDTH))));
}

/** A value appears as what it is made of arrives. */
export function arrival({ step, progress }: Scene, cell: Cell): number {
  return step?.reads.length && sameCell(step.write?.state.cell, cell) ? Math.max(0, progress * 4 - 3) : 1;
}

export function drawValue(pen: Pen, scene: Scene, cell: SceneCell, ink?: Colour, dy = 0): void {
  const { step, colours, k } = scene;
  const [label] = cell.labels;
  if (!label) return;
  const heading = step?.reads.find(({ state }) => sameCell(state.cell, cell))?.heading;
  const isWritten = sameCell(step?.write?.state.cell, cell);
  const isQuiet = !isWritten && (label === "0" || (cell.marks & Mark.collecting) > 0);
  const rough = label.startsWith("≈") || label === "…";
  pen.text(label, pointOf(scene, cell, 0, dy), {
    size: fittedSize(label, k * (k > 40 ? 0.8 : 0.9), Math.max(k * (rough ? 0.2 : 0.33), Math.min(k * 0.42, 15))),
    colour: colours[heading ?? ink ?? (isQuiet ? "muted" : "ink")],
    weight: isQuiet || rough ? 500 : 600,
    alpha: arrival(scene, cell),
    halo: cell.halo,
  });
}

/** The cell's own number, in its corner. */
export function drawBadge(pen: Pen, scene: Scene, cell: SceneCell, isDark = false): void {
  const { colours, k } = scene;
  const text = String(cell.input);
  const size = Math.max(SMALLEST_TYPE, k * 0.155);
  const height = size * 1.55;
  const width = Math.max(height, size * (text.length * DIGIT_WIDTH + 0.6));
  const corner = pointOf(scene, cell, k > 44 ? -0.42 : -0.46, k > 44 ? -0.42 : -0.46);
  const isPlain = isCrowded(scene);
  if (isDark || !isPlain) {
    pen.box({ ...corner, width, height }, isPlain ? 0 : height / 2, { fill: isDark ? colours.ink : colours.badge });
  }
  const colour = isDark ? colours.card : isPlain ? colours.muted : colours.ink;
  pen.text(text, { x: corner.x + width / 2, y: corner.y + height / 2 }, { size, colour });
}

export function drawCornerIcon(pen: Pen, scene: Scene, icon: string, cell: Cell, side: -1 | 1, end: -1 | 1 = -1): void {
  if (scene.k >= 34)
    pen.icon(icon, squareOf(scene, cell, 0.21, 0.31 * side, 0.31 * end), { fill: scene.colours.muted });
}

/** A head at `tip`, pointing away from `from`. */
export function drawHead(pen: Pen, from: Point, tip: Point, size: number, ink: Ink): void {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const wing = (turn: number): string =>
    `${tip.x - size * Math.cos(angle + turn)} ${tip.y - size * Math.sin(angle + turn)}`;
  pen.path(`M${tip.x} ${tip.y}L${wing(0.5)}L${wing(-0.5)}z`, ink);
}

export function drawArrow(
  pen: Pen,
  { k, colours }: Scene,
  from: Point,
  to: Point,
  colour: Colour,
  isWeak = false,
): void {
  const width = Math.max(1.5, k * (isWeak ? 0.022 : 0.04));
  const head = Math.max(6, k * (isWeak ? 0.12 : 0.17));
  const neck = between(to, from, Math.min(1, (head * 0.7) / Math.hypot(to.x - from.x, to.y - from.y)));
  const [ink, alpha] = [colours[colour], isWeak ? 0.6 : 1];
  pen.path(`M${from.x} ${from.y}L${neck.x} ${neck.y}`, {
    stroke: ink,
    width,
    alpha,
    dash: isWeak ? [width, width * 2] : [],
  });
  drawHead(pen, from, to, head, { fill: ink, alpha });
}

/** An arrow along a row, a column or a diagonal. A long one runs beside the digits of the cells that it passes. */
export function drawLink(pen: Pen, scene: Scene, from: Cell, to: Cell, heading: Heading): void {
  const length = Math.max(Math.abs(from.row - to.row), Math.abs(from.col - to.col));
  const [dx, dy] = length === 1 ? [0, 0] : heading === "right" ? [0, -0.35] : [0.48, 0];
  const [start, end] = [pointOf(scene, from, dx, dy), pointOf(scene, to, dx, dy)];
  const margin = length === 1 ? 0.33 : 0.2 / length;
  drawArrow(pen, scene, between(start, end, margin), between(start, end, 1 - margin), heading);
}

export function drawCross(pen: Pen, { k, colours }: Scene, { x, y }: Point): void {
  const radius = Math.max(6, Math.min(k * 0.12, 10));
  const arm = radius * 0.38;
  pen.box({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius, { fill: colours.danger });
  const cross = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  pen.path(cross, { stroke: colours.card, width: radius * 0.26 });
}

/** A copy of a value that was read, on its way to the cell being written. */
export function drawTraveller(pen: Pen, scene: Scene, { value, heading }: Read, at: Point): void {
  const { progress, k, colours } = scene;
  if (progress >= 1 || !heading || scene.picture || scene.problemView.isDense) return;
  const size = Math.max(SMALLEST_TYPE, k * 0.2);
  const [width, height] = [size * (value.short.length * DIGIT_WIDTH + 0.9), size * 1.55];
  const alpha = Math.min(1, progress * 5, (1 - progress) * 6);
  pen.box({ x: at.x - width / 2, y: at.y - height / 2, width, height }, height / 2, { fill: colours[heading], alpha });
  pen.text(value.short, at, { size, colour: colours.card, alpha });
}
