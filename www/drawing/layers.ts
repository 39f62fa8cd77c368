// The picture of a table, as a stack of named layers.
import { exists, sameCell } from "../cells";
import { type Cell, isInOneRow, Mark, recurses, Tone } from "../engine";
import { drawOneRow } from "./oneRow";
import type { Pen } from "./pen";
import { drawRulers } from "./rulers";
import { cellOf, groundColour, isCrowded, pointOf, radiusOf, readColour, type Scene, tileOf } from "./scene";
import { drawWalkMoves, drawWalkRoute } from "./walk";

/** Below this, a step's arrows would be specks. */
const SMALLEST_CELL_FOR_MOVES = 12;

function pixels(pen: Pen, scene: Scene): void {
  const { picture, region, k, colours } = scene;
  if (!picture) return;
  const [x, y] = [scene.camera.x + region.col * k, scene.camera.y + region.row * k];
  const [width, height] = [region.cols * k, region.rows * k];
  pen.image(picture.image, { x, y, width, height });
  if (scene.solved.outline === "pyramid") return;
  if (k >= 9) {
    const ink = { fill: colours.line, alpha: 0.55 };
    for (let col = 1; col < region.cols; col++) pen.box({ x: Math.round(x + col * k), y, width: 1, height }, 0, ink);
    for (let row = 1; row < region.rows; row++) pen.box({ x, y: Math.round(y + row * k), width, height: 1 }, 0, ink);
  }
  pen.box({ x, y, width, height }, 0, { stroke: colours.line });
  if (scene.solved.outline !== "spans") return;
  // The missing half lies below a line through the far corners of the diagonal's cells.
  const [top, side] = [pointOf(scene, { row: 1, col: 0 }, -0.5, -0.5), (scene.solved.rows - 1) * k];
  pen.path(`M${top.x - 1} ${top.y}v${side + 1}h${side + 1}z`, { fill: colours.card });
}

function ground(pen: Pen, scene: Scene): void {
  const { colours, k, region, cells } = scene;
  const [radius, isPlain] = [radiusOf(scene), isCrowded(scene)];
  const isRuled = isPlain && scene.solved.outline === "rectangle";
  if (isRuled && !scene.picture) {
    const corner = pointOf(scene, region, -0.5, -0.5);
    pen.box({ ...corner, width: region.cols * k, height: region.rows * k }, 0, { fill: colours.line });
  }
  for (const cell of cells) {
    if (!exists(scene.solved, cell)) continue;
    const fill = groundColour(scene, cell);
    const isCollecting = (cell.marks & Mark.collecting) > 0;
    if (isCollecting) pen.box(tileOf(scene, cell), radius, { fill, stroke: colours.muted, dash: [3, 4] });
    else
      pen.box(tileOf(scene, cell), radius, {
        fill,
        stroke: isRuled || cell.tone >= Tone.lightest ? undefined : colours.line,
      });
  }
}

/** The cells that the step reads and writes. */
function accents(pen: Pen, scene: Scene): void {
  const { step, colours, k } = scene;
  if (!step || k < SMALLEST_CELL_FOR_MOVES) return;
  const radius = radiusOf(scene);
  for (const read of step.reads) {
    // The answer is read from the best of many, and only that one is marked.
    if (step.kind === "total" && !read.won && step.reads.some(({ won }) => won)) continue;
    const colour = readColour(step, read);
    pen.box(tileOf(scene, read.state.cell), radius, {
      fill: colours[`${colour}-tint`],
      stroke: colours[colour],
      width: Math.max(1.5, k * 0.02),
    });
  }
  if (step.write) {
    const ink = {
      fill: scene.picture ? undefined : colours["write-tint"],
      stroke: colours.write,
      width: Math.max(2.5, k * 0.042),
    };
    pen.box(tileOf(scene, step.write.state.cell), radius, ink);
  }
}

function changes(pen: Pen, scene: Scene): void {
  const { cells, colours, flash } = scene;
  if (flash <= 0 || scene.solved.method === "wrongWay") return;
  for (const cell of cells.filter(({ marks }) => marks & Mark.changed)) {
    pen.box(tileOf(scene, cell), radiusOf(scene), { fill: colours.changed, alpha: Math.min(1, flash * 1.6) * 0.32 });
  }
}

function terrain(pen: Pen, scene: Scene): void {
  for (const cell of scene.cells) {
    if (exists(scene.solved, cell)) scene.problemView.drawTerrain?.(pen, scene, cell);
  }
  if (!scene.picture) scene.problemView.drawScenery?.(pen, scene);
}

function routes(pen: Pen, scene: Scene): void {
  if (recurses(scene.solved)) drawWalkRoute(pen, scene);
  scene.overlay?.underValues?.(pen, scene);
}

function values(pen: Pen, scene: Scene): void {
  for (const cell of scene.cells) scene.problemView.drawValues(pen, scene, cell);
  if (isInOneRow(scene.solved)) drawOneRow(pen, scene);
}

function moves(pen: Pen, scene: Scene): void {
  const { step, k, colours } = scene;
  if (!step) return;
  if (k < SMALLEST_CELL_FOR_MOVES) ring(pen, scene, cellOf(step) ?? step.focus.cell, colours.write);
  else if (recurses(scene.solved)) drawWalkMoves(pen, scene, step);
  else scene.problemView.drawMoves(pen, scene, step);
}

function remarks(pen: Pen, scene: Scene): void {
  scene.overlay?.overValues?.(pen, scene);
}

/** Marks a cell too small to outline. */
function ring(pen: Pen, scene: Scene, cell: Cell, stroke: string): void {
  const { x, y } = pointOf(scene, cell);
  const box = { x: x - 8, y: y - 8, width: 16, height: 16 };
  pen.box(box, 8, { stroke: stroke === scene.colours.ink ? scene.colours.card : scene.colours["on-write"], width: 5 });
  pen.box(box, 8, { stroke, width: 3 });
}

function selection(pen: Pen, scene: Scene): void {
  const { hovered, selected, colours, k } = scene;
  const radius = radiusOf(scene);
  if (hovered && k >= 4 && !sameCell(hovered, selected)) {
    pen.box(tileOf(scene, hovered), radius, { stroke: colours.muted, width: 1.5 });
  }
  if (!selected) return;
  if (k < SMALLEST_CELL_FOR_MOVES) ring(pen, scene, selected, colours.ink);
  else pen.box(tileOf(scene, selected, k > 40 ? 2 : 1), radius && radius + 2, { stroke: colours.ink, width: 2.5 });
}

const UNDERLAY = [pixels, ground, accents, changes, terrain, routes];
const LAYERS = [...UNDERLAY, values, selection, moves, drawRulers, remarks];
const DENSE_LAYERS = [...UNDERLAY, selection, moves, values, drawRulers, remarks];

export function drawBoard(pen: Pen, scene: Scene): void {
  for (const layer of scene.problemView.isDense ? DENSE_LAYERS : LAYERS) layer(pen, scene);
}
