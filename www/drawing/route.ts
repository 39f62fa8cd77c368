// A route as a line through its cells.
import type { State } from "../engine";
import type { Point } from "./pen";
import { arcBelow } from "./reads";
import { pointOf, type Scene } from "./scene";

/** The engine sends row, column and layer of each state in turn. */
export function statesOf(flat: ArrayLike<number>): State[] {
  return Array.from({ length: flat.length / 3 }, (_, index) => ({
    cell: { row: flat[3 * index] ?? 0, col: flat[3 * index + 1] ?? 0 },
    layer: flat[3 * index + 2] ?? 0,
  }));
}

/** A move's ends and the point that bends it. One that skips cells arches, so that it is not taken to stop on them. */
export function curveOf(scene: Scene, from: State, to: State, shift = 0): [Point, Point, Point] {
  if (scene.solved.outline === "line") return arcBelow(scene, from.cell, to.cell);
  const [start, end] = [pointOf(scene, from.cell, shift, -shift), pointOf(scene, to.cell, shift, -shift)];
  const [rows, cols] = [Math.abs(to.cell.row - from.cell.row), Math.abs(to.cell.col - from.cell.col)];
  const arch = Math.max(rows, cols) > 1 ? 0.85 * scene.k : 0;
  const bend = { x: (start.x + end.x) / 2 + (cols ? 0 : arch), y: (start.y + end.y) / 2 - (rows ? 0 : arch) };
  return [start, bend, end];
}

/** SVG path data. `shift`, in cells, moves it aside, so that routes which share cells run side by side. */
export function routePath(scene: Scene, route: State[], shift = 0): string {
  return route
    .map((state, index) => {
      const [, bend, end] = curveOf(scene, route[index - 1] ?? state, state, shift);
      return `${index ? "" : `M${end.x} ${end.y}`}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
    })
    .join("");
}
