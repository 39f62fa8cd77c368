// Row and column numbers, which stay in view however the board is moved.
import type { Pen } from "./pen";
import { cellOf, pointOf, type Scene } from "./scene";

const ROUND_STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** Indices to number: round ones that fit, and always the current one, which its neighbours make way for. */
function ticks(first: number, count: number, current: number | undefined, cellsPerLabel: number): number[] {
  const stride = ROUND_STRIDES.find((candidate) => candidate >= cellsPerLabel) ?? count;
  const all = Array.from({ length: count }, (_, offset) => first + offset);
  const isRound = (index: number): boolean =>
    (index + 1) % stride === 0 || (index === 0 && stride - 1 >= cellsPerLabel);
  return all.filter(
    (index) =>
      index === current || (isRound(index) && (current === undefined || Math.abs(index - current) >= cellsPerLabel)),
  );
}

export function drawRulers(pen: Pen, scene: Scene): void {
  const { camera, stage, region, colours, k, board, textScale } = scene;
  const current = scene.selected ?? cellOf(scene.step);
  const [left, top] = [Math.max(camera.x, stage.x), Math.max(camera.y, stage.y)];
  const [right, bottom] = [stage.x + stage.width, stage.y + stage.height];
  const cover = { fill: colours.card };
  if (camera.y < stage.y - 0.5) pen.box({ x: 0, y: 0, width: right + 20, height: top }, 0, cover);
  if (camera.x < stage.x - 0.5) pen.box({ x: 0, y: 0, width: left, height: bottom + 20 }, 0, cover);
  const type = (isCurrent: boolean): Parameters<Pen["text"]>[2] => ({
    size: 12 * textScale,
    weight: isCurrent ? 700 : 400,
    colour: isCurrent ? colours.ink : colours.muted,
  });
  for (const col of ticks(
    region.col,
    region.cols,
    current?.col,
    ((String(board.cols).length * 7.5 + 6) * textScale) / k,
  )) {
    const { x } = pointOf(scene, { row: 0, col });
    const label = String(col + 1);
    const inside = Math.min(x, right + 5 - label.length * 4 * textScale);
    if (x >= left && x <= right) pen.text(label, { x: inside, y: top - 11 * textScale }, type(col === current?.col));
  }
  for (const row of ticks(region.row, region.rows, current?.row, (16 * textScale) / k)) {
    const { y } = pointOf(scene, { row, col: 0 });
    const at = { x: left - 6, y: Math.min(y, bottom - 2) };
    if (y >= top && y <= bottom) pen.text(String(row + 1), at, { ...type(row === current?.row), align: "right" });
  }
}
