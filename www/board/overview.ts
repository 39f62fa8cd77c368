// The whole board in miniature, with the visible part framed.

import { computed } from "@preact/signals";
import { canvasPen } from "../drawing/pen";
import { cellOf, digitsFrom, pictureOf, pointOf, type Scene } from "../drawing/scene";
import { exercise, solved, tableView } from "../state/store";
import { following, isZoomed, lookAt, camera as view } from "./camera";

export const hasOverview = computed(() => {
  const wouldCoverCounts = tableView.value.isDense && view.value.k >= digitsFrom(tableView.value, solved.value);
  return isZoomed.value && !exercise.value && !wouldCoverCounts;
});

/** Whether its usual corner, the top right, would hide the step, the selection, or cells that cannot be panned clear. */
function isInTheWay(scene: Scene, width: number, height: number): boolean {
  const { stage, k, solved, step, selected } = scene;
  const read = step?.reads.map(({ state }) => state.cell) ?? [];
  return [cellOf(step), ...read, selected, { row: 0, col: solved.cols - 1 }].some((cell) => {
    if (!cell) return false;
    const { x, y } = pointOf(scene, cell);
    const right = stage.x + stage.width;
    return x > right - width - k / 2 && x < right + k / 2 && y > stage.y - k / 2 && y < stage.y + height + k / 2;
  });
}

export function drawOverview(canvas: HTMLCanvasElement, scene: Scene): void {
  const { solved, stage, camera, colours, step, k } = scene;
  const scale = Math.min(128, stage.width / 4.5) / Math.max(solved.rows, solved.cols);
  // A board of one row still needs something to press.
  const [width, height] = [solved.cols, solved.rows].map((count) => Math.round(Math.max(count * scale, 14))) as [
    number,
    number,
  ];
  const [scaleX, scaleY] = [width / solved.cols, height / solved.rows];
  if (!canvas.matches(":active"))
    canvas.style.left = `${isInTheWay(scene, width, height) ? stage.x + 8 : stage.x + stage.width - width}px`;
  // Above a single row it would cover the ruler.
  canvas.style.top = solved.outline === "line" ? `${stage.y + stage.height - height + 6}px` : "";
  const pen = canvasPen(canvas, width, height, colours.card);
  const { image } = pictureOf(scene, { row: 0, col: 0, rows: solved.rows, cols: solved.cols }, scale);
  pen.image(image, { x: 0, y: 0, width, height });
  if (step) {
    const { row, col } = step.focus.cell;
    const dot = { x: (col + 0.5) * scaleX - 3, y: (row + 0.5) * scaleY - 3, width: 6, height: 6 };
    pen.box(dot, 3, { fill: colours.write, stroke: colours["on-write"] });
  }
  const edge = (start: number, length: number, scaled: number, limit: number): [number, number] => {
    const size = Math.max(5, Math.min((length / k) * scaled, limit - 2));
    return [Math.max(1, Math.min((start / k) * scaled, limit - 1 - size)), size];
  };
  const [x, frameWidth] = edge(stage.x - camera.x, stage.width, scaleX, width);
  const [y, frameHeight] = edge(stage.y - camera.y, stage.height, scaleY, height);
  pen.box({ x, y, width: frameWidth, height: frameHeight }, 1, { stroke: colours.ink, width: 1.5 });
}

/** Pressing or dragging in the overview moves the view there. */
export function steerByOverview(event: PointerEvent): void {
  if (event.buttons === 0) return;
  const canvas = event.currentTarget as HTMLCanvasElement;
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const { rows, cols } = solved.value;
  canvas.setPointerCapture(event.pointerId);
  following.value = false;
  lookAt({ x: ((event.clientX - left) / width) * cols, y: ((event.clientY - top) / height) * rows });
}
