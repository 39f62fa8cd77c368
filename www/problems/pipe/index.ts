import { sameCell } from "../../cells";
import type { Term } from "../../drawing/formula";
import { entryName, joined, numbered, rowAndColumn, sumFormula } from "../../drawing/formula";
import {
  arrival,
  between,
  drawArrow,
  drawCornerIcon,
  drawCross,
  FLAG,
  fittedSize,
  LAYER_BARS,
  OFFSETS,
} from "../../drawing/marks";
import type { Colour } from "../../drawing/palette";
import type { Pen, Point } from "../../drawing/pen";
import { DIGIT_WIDTH } from "../../drawing/pen";
import type { ProblemView, SceneCell } from "../../drawing/scene";
import { fillOf, isCrowded, pointOf, radiusOf, type Scene, sceneCell, tileOf } from "../../drawing/scene";
import type { Heading, State, Step } from "../../engine";
import type { en } from "./en";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

/** A layer is the heading of the push that leaves the pipe lying that way. */
const DIRECTIONS: Heading[] = ["right", "down", "diagonal"];
const BRICKS =
  "M0 25H100M0 50H100M0 75H100M33 0v25M67 0v25M17 25v25M50 25v25M83 25v25M33 50v25M67 50v25M17 75v25M50 75v25M83 75v25";
const HATCH = "M4 24 24 4M4 44 44 4M4 64 64 4M4 84 84 4M10 96 96 10M30 96 96 30M50 96 96 50M70 96 96 70";
const START: State = { cell: { row: 0, col: 1 }, layer: 0 };

const directionOf = ({ layer }: State): Heading => DIRECTIONS[layer] ?? "right";

function endsOf(scene: Scene, state: State): [tail: Point, head: Point] {
  const { x, y } = OFFSETS[directionOf(state)];
  return [pointOf(scene, state.cell, -x, -y), pointOf(scene, state.cell)];
}

/** A tube with a collar at each end. It passes behind the counts. */
function drawPipe(pen: Pen, { k, colours }: Scene, [tail, head]: [Point, Point], colour: Colour, strength = 1): void {
  const length = Math.hypot(head.x - tail.x, head.y - tail.y);
  const [dx, dy] = [(head.x - tail.x) / length, (head.y - tail.y) / length];
  const corner = (along: number, across: number): string =>
    `${tail.x + dx * along - dy * across} ${tail.y + dy * along + dx * across}`;
  const part = (from: number, to: number, half: number): string =>
    `M${corner(from, -half)}L${corner(to, -half)}L${corner(to, half)}L${corner(from, half)}z`;
  const [reach, collar] = [k * 0.36, k * 0.09];
  const outline =
    part(-reach + collar, length + reach - collar, k * 0.125) +
    part(-reach, -reach + collar, k * 0.165) +
    part(length + reach - collar, length + reach, k * 0.165);
  pen.path(outline, { fill: colours[colour], alpha: 0.17 * strength });
  pen.path(outline, { stroke: colours[colour], width: Math.max(1, k * 0.014), alpha: 0.5 * strength });
}

function slidingEnds(scene: Scene, from: State, to: State, share: number): [Point, Point] {
  const [before, after] = [endsOf(scene, from), endsOf(scene, to)];
  return [between(before[0], after[0], share), between(before[1], after[1], share)];
}

/** In a table, the pipe slides in from the first direction that brings any ways. */
function slidesFrom({ kind, focus, reads, from }: Step): State {
  if (from && kind !== "return" && kind !== "deadEnd") return from[0];
  return reads.find(({ value, heading }) => heading && value.digits !== "0")?.state ?? focus;
}

/** Where a cell's three lines begin, and the size of their digits. */
function countsLayout(scene: Scene, cell: SceneCell): { middle: Point; left: number; pitch: number; size: number } {
  const { k } = scene;
  const longest = cell.labels.reduce((one, other) => (other.length > one.length ? other : one));
  // Short counts sit near the middle; long ones need the whole width.
  const middle = pointOf(scene, cell, longest.length > 2 || longest === "…" ? -0.31 : -0.16);
  const size = fittedSize(longest, k * 0.56, Math.max(k * 0.18, 11));
  return { middle, left: middle.x + k * 0.15, pitch: Math.round(k * 0.255), size };
}

function drawCounts(pen: Pen, scene: Scene, cell: SceneCell): void {
  const { step, colours, k } = scene;
  // The head can never be on the first cell, which shows the pipe instead.
  if (!cell.labels.some(Boolean) || cell.input === 1 || cell.row + cell.col === 0) return;
  const { middle, left, pitch, size } = countsLayout(scene, cell);
  if (cell.labels.every((label) => label === "…")) {
    pen.text("…", pointOf(scene, cell), { size, colour: colours.ink });
    return;
  }
  const written = step?.write && sameCell(step.write.state.cell, cell) ? step.write.state.layer : undefined;
  const inks = cell.labels.map((label, layer) => {
    const read = step?.reads.find(({ state }) => state.layer === layer && sameCell(state.cell, cell));
    return (
      label &&
      colours[
        layer === written ? "on-write" : (read?.heading ?? (label === "0" ? (cell.halo ? "muted" : "faint") : "ink"))
      ]
    );
  });
  // A plate in the cell's own colour keeps the pipe, routes and arrows out of each count.
  const fill = fillOf(scene, cell);
  cell.labels.forEach((label, layer) => {
    const [width, y] = [label.length * size * DIGIT_WIDTH + 3, middle.y + (layer - 1) * pitch];
    if (label)
      pen.box({ x: left - 1.5, y: y - size * 0.55, width, height: size * 1.1 }, radiusOf(scene) && 3, { fill });
  });
  const mark = Math.round(k * 0.19);
  const column = { x: middle.x - mark / 2, y: middle.y - pitch - mark / 2, width: mark, height: 2 * pitch + mark };
  if (written !== undefined) {
    const width = Math.min(k * 0.33 + (cell.labels[written]?.length ?? 0) * size * DIGIT_WIDTH, k * 0.88);
    const chip = { x: middle.x - k * 0.13, y: middle.y + (written - 1.5) * pitch, width, height: pitch };
    pen.box(chip, k * 0.06, { fill: colours.write });
  }
  pen.stamp(`layers ${inks} ${written} ${colours.card}`, column, (pen, { x, y }) => {
    inks.forEach((fill, layer) => {
      const box = { x, y: y + layer * pitch, width: mark, height: mark };
      if (!fill) return;
      pen.box(box, mark * 0.24, { fill });
      pen.icon(LAYER_BARS[layer] ?? "", box, { stroke: layer === written ? colours.write : colours.card, width: 18 });
    });
  });
  inks.forEach((colour, layer) => {
    const at = { x: left, y: middle.y + (layer - 1) * pitch };
    const alpha = layer === written ? arrival(scene, cell) : 1;
    if (colour) pen.text(cell.labels[layer] ?? "", at, { size, colour, align: "left", alpha });
  });
}

function ruleLine(layer: number, source: string, sources: number[]): Term[] {
  const colour = DIRECTIONS[layer] ?? "right";
  return [
    { text: "dp[r][c]", colour: "write", index: layer },
    "=",
    ...joined(
      sources.map((index): Term => ({ text: source, colour, index })),
      "+",
    ),
  ];
}

export const view: ProblemView<typeof en> = {
  digitsFrom: 63,
  labelShare: 0.56,
  isDense: true,
  obstacleColour: "wall",
  rule: () => [
    ruleLine(0, "dp[r][c-1]", [0, 2]),
    ruleLine(1, "dp[r-1][c]", [1, 2]),
    ruleLine(2, "dp[r-1][c-1]", [0, 1, 2]),
  ],

  drawTerrain(pen, scene, cell) {
    const { step, colours } = scene;
    const tile = tileOf(scene, cell);
    const isNeeded = step?.swept.some((swept) => sameCell(swept, cell)) && step.focus.layer === 2;
    if (cell.input === 1) {
      pen.stamp(`wall ${colours.wall} ${isCrowded(scene)}`, tile, (pen, box) => {
        pen.box(box, radiusOf(scene), { fill: colours.wall });
        pen.icon(BRICKS, box, { stroke: colours.mortar, width: 1.2 });
      });
    } else if (isNeeded) {
      pen.icon(HATCH, tile, { stroke: colours.write, width: 2, alpha: 0.5 });
    }
  },

  drawScenery(pen, scene) {
    const { step, input } = scene;
    drawCornerIcon(pen, scene, FLAG, { row: input.rows - 1, col: input.cols - 1 }, 1);
    const isMoving = step && step.kind !== "total";
    if (!isMoving || !sameCell(step.focus.cell, START.cell)) {
      // Once there are counts to read, the starting pipe makes room for them.
      const [tail, head] = endsOf(scene, START);
      drawPipe(
        pen,
        scene,
        [tail, step || sceneCell(scene, START.cell)?.labels[0] ? between(tail, head, 0.27) : head],
        "muted",
        1.8,
      );
    }
    if (!isMoving) return;
    const ends = slidingEnds(scene, slidesFrom(step), step.focus, scene.progress);
    drawPipe(pen, scene, ends, step.blocker ? "danger" : directionOf(step.focus));
  },

  drawPiece: (pen, scene, from, to, share, colour) =>
    drawPipe(pen, scene, slidingEnds(scene, from, to, share), colour, 2),

  drawValues: drawCounts,

  tagPlace(scene, cell, layer, width) {
    const { middle, left, pitch, size } = countsLayout(scene, cell);
    const end = left + (cell.labels[layer]?.length ?? 0) * size * DIGIT_WIDTH + 2;
    const nextCounts = pointOf(scene, cell, 0.8).x;
    return end + width <= nextCounts ? { x: end + width / 2, y: middle.y + (layer - 1) * pitch } : undefined;
  },

  drawMoves(pen, scene, { kind, focus, blocker }) {
    if (blocker)
      pen.box(tileOf(scene, blocker), radiusOf(scene), {
        stroke: scene.colours.danger,
        width: Math.max(2.5, scene.k * 0.045),
      });
    if (kind === "total" || sameCell(focus.cell, START.cell)) return;
    const [tail, head] = endsOf(scene, focus);
    if (blocker) drawCross(pen, scene, between(tail, head, 0.5));
    else
      drawArrow(
        pen,
        scene,
        between(tail, head, focus.layer === 0 ? 0.41 : 0.38),
        between(tail, head, focus.layer === 0 ? 0.59 : 0.62),
        directionOf(focus),
      );
  },

  variables: (state) => ({ ...rowAndColumn(state), d: ["HORZ", "VERT", "DIAG"][state.layer] ?? "" }),

  formula(step, _, solved, words) {
    const parts = step.reads.map(
      ({ state, value, heading }): Term => ({
        text: value.short,
        colour: heading ?? "plain",
        layerBefore: state.layer,
      }),
    );
    return sumFormula(
      step,
      { text: entryName(step.focus.cell, solved), colour: "write", index: step.focus.layer },
      parts,
      words,
    );
  },

  sentence({ kind, focus, blocker, write, total, reads }, solved, { steps: say }) {
    const cell = numbered(focus.cell, solved);
    if (total)
      return say.total(
        reads.map(({ value }) => value),
        total,
      );
    if (kind === "start") return say.start;
    if (!blocker) return write ? say.pull(cell, directionOf(focus), write.new) : "";
    if (sameCell(focus.cell, START.cell)) return say.blockedStart(numbered(blocker, solved));
    return sameCell(blocker, focus.cell)
      ? say.wall(cell, directionOf(focus))
      : say.swept(cell, numbered(blocker, solved));
  },
};
