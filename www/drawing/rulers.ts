// Each row's and column's index and label, which stay in view however the table is moved.
import { axisOf, indexAt } from "../cells";
import type { Axis, Direction, Solved } from "../engine";
import { DIGIT_WIDTH, type Pen, type Point, type Type } from "./pen";
import { cellOf, pointOf, type Scene, SMALLEST_TYPE } from "./scene";

const ROUND_STRIDES = [1, 10, 100, 1000, 10_000, 100_000].flatMap((power) => [power, 2 * power, 5 * power]);
const INDEX_SIZE = 12;
const NAME_SIZE = 15;
const DETAIL_SIZE = 11;
const NAME_GAP = 6;
const TITLE_HEIGHT = 22;
const MAX_KEY_WIDTH = 140;
/** An axis may have a million labels, so its first ones stand for them all. */
const MAX_MEASURED = 1000;

type Part = "index" | "name" | "detail";

interface Widths {
  key: number;
  name: number;
  detail: number;
  /** Beside an index, a number would read as one with it. */
  isNumeric: boolean;
}

/** A label is a name, and perhaps after a space some detail, such as "A 5×3". */
function partsOf(solved: Solved, axis: Direction, position: number): [string, string] {
  const [name = "", detail = ""] = axisOf(solved, axis).hasLabels
    ? solved.replay.axisLabel(axis, position).split(" ")
    : [];
  return [name, detail];
}

const indexWidth = (index: string): number => 7 * index.length;
const nameWidth = (name: string): number =>
  name.length * NAME_SIZE * (name.length > 3 ? 0.56 : name.length > 1 ? DIGIT_WIDTH : 0.9);
const detailWidth = (detail: string): number => detail.length * DETAIL_SIZE * 0.6;

const measured = new WeakMap<Axis, Widths>();

/** The widest name and the widest detail along an axis. */
function widthsOf(solved: Solved, direction: Direction): Widths {
  const axis = axisOf(solved, direction);
  const known = measured.get(axis);
  if (known) return known;
  const widths = { key: 0, name: 0, detail: 0, isNumeric: axis.hasLabels };
  measured.set(axis, widths);
  const count = axis.hasLabels || axis.isKeyed ? Math.min(solved[direction], MAX_MEASURED) : 0;
  for (let position = 0; position < count; position++) {
    const [name, detail] = partsOf(solved, direction, position);
    if (axis.isKeyed)
      widths.key = Math.min(MAX_KEY_WIDTH, Math.max(widths.key, indexWidth(indexAt(solved, direction, position))));
    widths.name = Math.max(widths.name, nameWidth(name));
    widths.detail = Math.max(widths.detail, detailWidth(detail));
    widths.isNumeric &&= /^-?\d*$/.test(name);
  }
  return widths;
}

/** The label of a line's one row stands above it. */
const hasTitle = ({ outline, rowAxis }: Solved): boolean => outline === "line" && rowAxis.hasLabels;

/** How much room the rulers take on the left and along the top. */
export function rulerRoom(solved: Solved, textScale: number): Point {
  const [rows, cols] = [widthsOf(solved, "rows"), widthsOf(solved, "cols")];
  const index = rows.key || indexWidth(indexAt(solved, "rows", solved.rows - 1));
  const width = solved.outline === "line" ? 0 : Math.max(index + (rows.name && rows.name + NAME_GAP), rows.detail);
  const height = cols.detail > 0 || cols.isNumeric ? 38 : solved.colAxis.hasLabels ? 26 : 22;
  return { x: 12 + width * textScale, y: (height + (hasTitle(solved) ? TITLE_HEIGHT : 0)) * textScale };
}

/** Positions to mark: round indices that fit, and always the current one, which its neighbours make way for. */
function ticks(axis: Axis, first: number, count: number, current: number | undefined, cellsPerTick: number): number[] {
  const stride = ROUND_STRIDES.find((candidate) => candidate >= cellsPerTick) ?? count;
  const round = first === 0 && stride - 1 >= cellsPerTick && axis.first > 0 ? [0] : [];
  for (let at = Math.ceil((first + axis.first) / stride) * stride - axis.first; at < first + count; at += stride) {
    round.push(at);
  }
  if (current === undefined || current < first || current >= first + count) return round;
  return [...round.filter((at) => Math.abs(at - current) >= cellsPerTick), current];
}

function typeOf({ colours, textScale }: Scene, part: Part, isCurrent: boolean): Type {
  if (part === "name") return { size: NAME_SIZE * textScale, weight: isCurrent ? 700 : 600, colour: colours.ink };
  const size = (part === "index" ? INDEX_SIZE : DETAIL_SIZE) * textScale;
  return { size, weight: isCurrent && part === "index" ? 700 : 400, colour: isCurrent ? colours.ink : colours.muted };
}

/** The input's numbers above their cells, and the indices above those. */
function drawNumbers(pen: Pen, scene: Scene, left: number, top: number, current: number | undefined): void {
  const { stage, region, k, textScale, solved } = scene;
  const axis = solved.colAxis;
  const isInSight = (x: number): boolean => x >= left && x <= stage.x + stage.width;
  const cellsPerIndex = ((indexWidth(String(region.col + region.cols)) + 7) * textScale) / k;
  for (const col of ticks(axis, region.col, region.cols, current, cellsPerIndex)) {
    const { x } = pointOf(scene, { row: 0, col });
    if (isInSight(x))
      pen.text(String(col + axis.first), { x, y: top - 30 * textScale }, typeOf(scene, "index", col === current));
  }
  for (const { col } of scene.cells.filter(({ row }) => row === region.row)) {
    const [{ x }, [name], type] = [
      pointOf(scene, { row: 0, col }),
      partsOf(solved, "cols", col),
      typeOf(scene, "name", col === current),
    ];
    const size = Math.max(SMALLEST_TYPE, Math.min(type.size, (k * 0.92) / (name.length * DIGIT_WIDTH)));
    if (isInSight(x)) pen.text(name, { x, y: top - 12 * textScale }, { ...type, size });
  }
}

function drawColumns(pen: Pen, scene: Scene, left: number, top: number, current: number | undefined): void {
  const { stage, region, k, textScale, solved } = scene;
  const [axis, right] = [solved.colAxis, stage.x + stage.width];
  const widest = widthsOf(solved, "cols");
  const widestIndex = widest.key || indexWidth(indexAt(solved, "cols", region.col + region.cols - 1));
  // As cells shrink, the index gives way to the name, and then the name to a few indices.
  const hasNames = widest.name > 0 && k >= widest.name * textScale;
  const hasIndices = !hasNames || k >= (widest.name + widestIndex + 14) * textScale;
  const hasDetails = hasNames && widest.detail > 0 && k >= widest.detail * textScale;
  const y = top - (hasDetails ? 27 : hasNames ? 13 : 11) * textScale;
  for (const col of ticks(
    axis,
    region.col,
    region.cols,
    current,
    hasNames ? 1 : ((widestIndex + (axis.isKeyed ? -3 : 7)) * textScale) / k,
  )) {
    const [{ x }, [name, detail], index] = [
      pointOf(scene, { row: 0, col }),
      partsOf(solved, "cols", col),
      indexAt(solved, "cols", col),
    ];
    if (x < left || x > right) continue;
    const type = (part: Part): Type => typeOf(scene, part, col === current);
    if (!hasNames || !name) {
      pen.text(index, { x: Math.min(x, right + 5 - indexWidth(index) * 0.57 * textScale), y }, type("index"));
      continue;
    }
    const shift = hasIndices ? ((indexWidth(index) + 3) * textScale) / 2 : 0;
    pen.text(name, { x: x + shift, y }, type("name"));
    if (hasIndices) pen.text(index, { x: x - ((nameWidth(name) + 3) * textScale) / 2, y }, type("index"));
    if (hasDetails) pen.text(detail, { x, y: top - 11 * textScale }, type("detail"));
  }
}

/** A pyramid's column slants down to the left from its right edge, so its index stands there. */
function drawSlantingColumns(pen: Pen, scene: Scene, top: number, current: number | undefined): void {
  const { region, k, textScale, solved } = scene;
  for (const col of ticks(solved.colAxis, region.row, region.rows, current, (16 * textScale) / k)) {
    const { x, y } = pointOf(scene, { row: col, col }, 0, -0.5);
    const at = { x: x + Math.max(k / 4, 12 * textScale), y: y - 9 * textScale };
    if (at.y > top - 16 * textScale)
      pen.text(String(col + solved.colAxis.first), at, typeOf(scene, "index", col === current));
  }
}

function drawRows(pen: Pen, scene: Scene, left: number, top: number, current: number | undefined): void {
  const { stage, region, k, textScale, solved } = scene;
  const [axis, bottom] = [solved.rowAxis, stage.y + stage.height];
  const widest = widthsOf(solved, "rows");
  const hasDetails = widest.detail > 0 && k >= 34 * textScale;
  for (const row of ticks(axis, region.row, region.rows, current, (16 * textScale) / k)) {
    const [middle, [name, detail]] = [pointOf(scene, { row, col: 0 }).y, partsOf(solved, "rows", row)];
    if (middle < top || middle > bottom) continue;
    const type = (part: Part): Type => typeOf(scene, part, row === current);
    const [x, y] = [left - 6, Math.min(middle, bottom - 2) - (hasDetails ? 8 * textScale : 0)];
    const place = { x: x - (widest.name && widest.name + NAME_GAP) * textScale, y };
    pen.text(indexAt(solved, "rows", row), place, { ...type("index"), align: "right" });
    if (name) pen.text(name, { x: x - (widest.name * textScale) / 2, y }, type("name"));
    if (hasDetails) pen.text(detail, { x, y: y + 16 * textScale }, { ...type("detail"), align: "right" });
  }
}

export function drawRulers(pen: Pen, scene: Scene): void {
  const { camera, stage, colours, solved } = scene;
  const current = scene.selected ?? cellOf(scene.step);
  const [left, top] = [Math.max(camera.x, stage.x), Math.max(camera.y, stage.y)];
  const cover = { fill: colours.card };
  if (camera.y < stage.y - 0.5) pen.box({ x: 0, y: 0, width: stage.x + stage.width + 20, height: top }, 0, cover);
  if (camera.x < stage.x - 0.5) pen.box({ x: 0, y: 0, width: left, height: stage.y + stage.height + 20 }, 0, cover);
  if (solved.outline === "pyramid") drawSlantingColumns(pen, scene, top, current?.col);
  else if (widthsOf(solved, "cols").isNumeric) drawNumbers(pen, scene, left, top, current?.col);
  else drawColumns(pen, scene, left, top, current?.col);
  if (solved.outline !== "line") drawRows(pen, scene, left, top, current?.row);
  if (!hasTitle(solved)) return;
  const y = top - rulerRoom(solved, scene.textScale).y + 10 * scene.textScale;
  pen.text(
    solved.replay.axisLabel("rows", 0),
    { x: left + 3, y },
    { ...typeOf(scene, "name", false), colour: colours.muted, align: "left" },
  );
}
