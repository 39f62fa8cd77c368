// Which part of the board is in view. `k` is a cell's side in pixels; `x` and `y` place the board's corner.

import { computed, effect, signal, untracked } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { exists, indentOf, roomBelow } from "../cells";
import type { Box, Point } from "../drawing/pen";
import { rulerRoom } from "../drawing/rulers";
import { cellOf, digitsFrom } from "../drawing/scene";
import type { Cell, Direction, Region } from "../engine";
import { step } from "../state/playback";
import {
  hasCellInputs,
  info,
  isEmbedded,
  isOwnTable,
  isPainted,
  isPresenting,
  problem,
  selected,
  solved,
  tableView,
} from "../state/store";
import { tool } from "../state/ui";
import { overlay } from "./overlay";

/** Room for a mark that sits on the board's right or bottom edge. */
const MARGIN = 11;
const LARGEST_FITTED_CELL = 112;
/** Any larger, and the input above it would look lost. */
const LARGEST_CELL_IN_LINE = 76;
const LARGEST_ZOOMED_CELL = 150;
/** Room for ten digits, or for the pipe's three rows. */
const READING_CELL = 92;
const STRIP_CELL = 52;
const MAX_CELLS_OPENED_CLOSE = 64;
const SMALLEST_STRIP_CELL = 28;

export const viewport = signal({ width: 1, height: 1 });
export const camera = signal(zoomIdentity);
/** Whether the view keeps the current step in sight. Moving the board by hand ends that. */
export const following = signal(true);

const rows = computed(() => solved.value.rows);
const cols = computed(() => solved.value.cols);
/** In cells. */
const height = computed(() => rows.value + roomBelow(solved.value));

export const textScale = computed(() =>
  isPresenting.value ? Math.max(1, Math.min(viewport.value.width / 420, viewport.value.height / 280, 2.4)) : 1,
);

const rulersWide = computed(() => rulerRoom(solved.value, textScale.value).x);
const rulersHigh = computed(() => rulerRoom(solved.value, textScale.value).y);

/** The viewport without the rulers along its top and left. */
export const stage = computed((): Box => {
  const [x, y] = [rulersWide.value, rulersHigh.value];
  return {
    x,
    y,
    width: Math.max(viewport.value.width - x - MARGIN, 1),
    height: Math.max(viewport.value.height - y - MARGIN, 1),
  };
});
const wholeCell = computed(() =>
  Math.min(
    stage.value.width / cols.value,
    stage.value.height / height.value,
    (solved.value.outline === "line" ? LARGEST_CELL_IN_LINE : LARGEST_FITTED_CELL) * textScale.value,
  ),
);

/** The smallest that a cell gets. A long, thin table is scrolled along, rather than shrunk to a hairline. */
const fittedCell = computed(() => {
  const [whole, isWide] = [wholeCell.value, cols.value > rows.value];
  const [long, short] = isWide ? [cols.value, height.value] : [height.value, cols.value];
  if ((info.value.grid && !isOwnTable.value) || whole >= SMALLEST_STRIP_CELL || long < 2 * short) return whole;
  const strip = Math.min(STRIP_CELL * textScale.value, stage.value[isWide ? "height" : "width"] / short);
  return strip >= SMALLEST_STRIP_CELL ? strip : Math.max(whole, strip / 2);
});
const largestCell = computed(() => LARGEST_ZOOMED_CELL * textScale.value);
/** Whether some of the table is out of view. */
export const isZoomed = computed(() => camera.value.k > wholeCell.value * 1.001);
export const canZoomOut = computed(() => camera.value.k > fittedCell.value * 1.001);
export const canZoom = computed(() => camera.value.k < largestCell.value);
/** Near the bound it goes by a fixed height, since showing the zoom controls changes the real one. */
export const needsZoom = computed(() => {
  // A cell that is edited must be large enough for a finger, and any other only for its digits.
  const spare = hasCellInputs.value ? 8 : 0;
  const cell = Math.min(stage.value.width / cols.value - spare, 440 / rows.value - 8, wholeCell.value);
  if (solved.value.outline === "line") return cell < SMALLEST_STRIP_CELL;
  return cell < Math.max(digitsFrom(tableView.value, solved.value), hasCellInputs.value ? 26 : 0);
});

/** On a phone the board gives way to the panels around it, but a small one not so far as to lose its digits. */
export const leastHeight = computed(() => {
  const legible =
    height.value * Math.max(digitsFrom(tableView.value, solved.value), 26) * 1.15 +
    rulerRoom(solved.value, 1).y +
    MARGIN;
  return legible <= 260 ? Math.max(legible, 130) : 130;
});

export const visibleRegion = computed((): Region => {
  const [{ x, y, k }, area] = [camera.value, stage.value];
  const span = (from: number, length: number, count: number): [number, number] => {
    const first = Math.min(Math.max(0, Math.floor(from / k + 1e-6)), count - 1);
    return [first, Math.max(1, Math.min(count, Math.ceil((from + length + MARGIN) / k)) - first)];
  };
  const [[row, height], [col, width]] = [
    span(area.y - y, area.height, rows.value),
    span(area.x - x, area.width, cols.value),
  ];
  return { row, col, rows: height, cols: width };
});

/** Centres the board along an axis where it fits, and otherwise keeps its edges from coming adrift. */
function constrain({ x, y, k }: ZoomTransform): ZoomTransform {
  const area = stage.value;
  const along = (at: number, start: number, room: number, length: number): number =>
    length <= room ? start + (room - length) / 2 : Math.min(start, Math.max(at, start + room - length));
  return zoomIdentity
    .translate(along(x, area.x, area.width, cols.value * k), along(y, area.y, area.height, height.value * k))
    .scale(k);
}

const paints = (): boolean => tool.value === "edit" && isPainted.value;

function startsMoving(event: MouseEvent | TouchEvent): boolean {
  // Embedded, one finger and a plain wheel belong to the page around it.
  const isOurs = !isEmbedded.value;
  if ("touches" in event) return event.touches.length > 1 || (isOurs && isZoomed.value && !paints());
  if (event.type === "wheel") return event.ctrlKey || (isOurs && (needsZoom.value || isZoomed.value));
  return event.type === "mousedown" && isZoomed.value && (event.button > 0 || event.shiftKey || !paints());
}

const behaviour = zoom<HTMLElement, unknown>()
  .constrain(constrain)
  .filter(startsMoving)
  .touchable(true)
  .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
    const { x, y, k } = camera.peek();
    if (transform.k === k && Math.hypot(transform.x - x, transform.y - y) < 0.01) return;
    camera.value = transform;
    if (sourceEvent) following.value = !isZoomed.value;
  });
let surface: HTMLElement | undefined;

/** Puts a point of the board, in cells, at the middle of the view. */
export function lookAt({ x, y }: Point, size = camera.value.k): void {
  const area = stage.value;
  const k = Math.max(fittedCell.value, Math.min(size, largestCell.value));
  const view = zoomIdentity.translate(area.x + area.width / 2 - x * k, area.y + area.height / 2 - y * k).scale(k);
  if (surface) behaviour.transform(select(surface), constrain(view));
}

const middleOf = ({ row, col }: Cell): Point => ({ x: col + indentOf(solved.value, row) + 0.5, y: row + 0.5 });
const overlayCell = computed(() => overlay.value?.focus);
const stepCell = (): Cell => overlayCell.value ?? cellOf(step.value) ?? { row: 0, col: 0 };
const sourceCell = (): Cell => overlayCell.value ?? step.value?.focus.cell ?? stepCell();

function viewMiddle(): Point {
  const [{ x, y, k }, area] = [camera.value, stage.value];
  return { x: (area.x + area.width / 2 - x) / k, y: (area.y + area.height / 2 - y) / k };
}

/** Moves only along an axis where either cell, with `margin` cells around it, is out of sight. If both cannot fit, the first wins. */
function reveal(cell: Cell, other: Cell, margin: number): void {
  const [middle, first, second, { k }] = [viewMiddle(), middleOf(cell), middleOf(other), camera.value];
  const along = (axis: "x" | "y", room: number): number => {
    const half = room / k / 2;
    if ([first, second].every((point) => Math.abs(point[axis] - middle[axis]) <= half - margin)) return middle[axis];
    const reach = Math.max(0, half - 0.6);
    return first[axis] + Math.max(-reach, Math.min((second[axis] - first[axis]) / 2, reach));
  };
  lookAt({ x: along("x", stage.value.width), y: along("y", stage.value.height) });
}

export function fitTable(): void {
  following.value = true;
  // A long, thin table does not fit even then.
  lookAt(middleOf(stepCell()), 0);
}

export function zoomBy(factor: number): void {
  const cell = selected.value ?? (following.value ? stepCell() : undefined);
  lookAt(cell ? middleOf(cell) : viewMiddle(), camera.value.k * factor);
}

/** Comes close enough to read the current step, and stays with it. */
export function zoomToStep(): void {
  following.value = true;
  const size = Math.max(camera.value.k, Math.min(READING_CELL, stage.value.width / 4.5));
  if (!needsZoom.value && !isZoomed.value) return;
  lookAt(middleOf(stepCell()), size);
  reveal(stepCell(), sourceCell(), 1);
}

export function toggleFollowing(): void {
  if (following.value && isZoomed.value) following.value = false;
  else zoomToStep();
}

export function cellAt({ x, y }: Point): Cell | undefined {
  const [across, down] = camera.value.invert([x, y]);
  const row = Math.floor(down);
  const cell = { row, col: Math.floor(across - indentOf(solved.value, row)) };
  const isOnStage = x >= stage.value.x && y >= stage.value.y && x < viewport.value.width && y < viewport.value.height;
  return isOnStage && exists(solved.value, cell) ? cell : undefined;
}

/** A row's or column's label, and the middle of its place on the ruler. */
export interface Label extends Point {
  axis: Direction;
  position: number;
  text: string;
}

export function labelAt({ x, y }: Point): Label | undefined {
  if (isOwnTable.value) return undefined;
  const [view, { replay }] = [camera.value, solved.value];
  const [left, top] = [Math.max(view.x, stage.value.x), Math.max(view.y, stage.value.y)];
  const [col, row] = view.invert([x, y]).map(Math.floor) as [number, number];
  const [middleX, middleY] = view.apply([col + 0.5, row + 0.5]);
  const [above, beside] = [col >= 0 && replay.axisLabel("cols", col), row >= 0 && replay.axisLabel("rows", row)];
  if (above && x >= left && y < top && y >= top - rulersHigh.value) {
    return { axis: "cols", position: col, text: above, x: middleX, y: top - rulersHigh.value / 2 };
  }
  if (beside && solved.value.outline !== "line" && y >= top && x < left && x >= left - rulersWide.value) {
    return { axis: "rows", position: row, text: beside, x: left - rulersWide.value / 2, y: middleY };
  }
  return undefined;
}

/** A small table with several numbers a cell is there to be read, so on a phone it opens close up. */
function keepCountsLegible(): void {
  const legible = digitsFrom(tableView.value, solved.value);
  const isSmall = rows.value * cols.value <= MAX_CELLS_OPENED_CLOSE;
  if (isSmall && tableView.value.isDense && camera.value.k < legible * 1.1) lookAt(middleOf(stepCell()), legible * 1.4);
}

export function attachCamera(element: HTMLElement): (() => void)[] {
  surface = element;
  select(element).call(behaviour).on("dblclick.zoom", null);
  let fitted = 0;
  let shown = "";
  return [
    effect(() => {
      const table = `${problem.value} ${rows.value} ${cols.value}`;
      const isNew = table !== shown;
      const keepsZoom = !isNew && camera.peek().k > fitted * 1.001;
      [fitted, shown] = [fittedCell.value, table];
      void stage.value;
      behaviour.scaleExtent([fitted, largestCell.value]);
      untracked(() => (keepsZoom ? lookAt(viewMiddle()) : fitTable()));
      if (isNew) untracked(keepCountsLegible);
    }),
    effect(() => {
      const cell = following.value && stepCell();
      void stage.value;
      if (cell) untracked(() => isZoomed.value && reveal(cell, sourceCell(), 1.5));
    }),
    effect(() => {
      const cell = selected.value;
      if (cell) untracked(() => isZoomed.value && reveal(cell, cell, -0.2));
    }),
  ];
}
