// Everything that a picture of the table depends on, gathered from the engine once a frame.
import { indentOf, inputAt, sameCell } from "../cells";
import type { Choice, State } from "../engine";
import {
  type Cell,
  END,
  type Heading,
  type Input,
  isInOneRow,
  Mark,
  type Read,
  type Region,
  type Solved,
  type Step,
} from "../engine";
import type { Words } from "../locales";
import type { ProblemWords } from "../locales/problem";
import { isNarrow } from "../media";
import type { Term } from "./formula";
import type { Colour } from "./palette";
import { type Palette, pixelPalette, toneColour } from "./palette";
import type { Pen } from "./pen";
import { type Box, DIGIT_WIDTH, type Point } from "./pen";

/** The parts that a rule's terms play, where their direction does not tell. */
export interface Roles {
  /** A term that reads nothing has no `source`. */
  of(source: Cell | undefined, entry: Cell, input: Input): string;
  /** Each role's colour, which is named after the direction that has it on a grid. */
  hues: Record<string, Heading>;
}

/** A line of a listing. */
export interface Line {
  /** `:name` shows a variable; any other lights the line when all its dotted facts hold. */
  marks: string[];
  pieces: [text: string, kind: string][];
}

/** How a table is drawn. */
export interface TableView {
  /** The smallest cell, in pixels, that shows digits. */
  digitsFrom: number;
  /** The share of a cell's width that a value may take. */
  labelShare: number;
  /** Its values leave no free lane through a cell, so they are drawn last, over whatever passes. */
  isDense?: boolean;
  obstacleColour?: Colour;
  /** Whether a click or a drag switches cells between 0 and 1, though they are no obstacles. */
  isPainted?: boolean;
  /** How far below a cell's middle its value sits, clear of a badge. */
  drop?: number;
  roles?: Roles;
  /** The input's number in a cell, where the input is no board. */
  numberAt?(input: Input, cell: Cell): number;
  /** Whether the cell of this choice on the way back is a part of the solution, or only passed through. */
  isChosen?(choice: Choice): boolean;
  /** What the input puts in one cell. */
  drawTerrain?(pen: Pen, scene: Scene, cell: SceneCell): void;
  /** Whatever else lies under the values. */
  drawScenery?(pen: Pen, scene: Scene): void;
  drawValues(pen: Pen, scene: Scene, cell: SceneCell): void;
  /** The middle of a tag `width` wide beside a value, unless there is no room. Without this, it goes at the cell's foot. */
  tagPlace?(scene: Scene, cell: SceneCell, layer: number, width: number): Point | undefined;
  drawMoves(pen: Pen, scene: Scene, step: Step): void;
  /** What a solution covers besides the cells on its way back. */
  drawSolution?(pen: Pen, scene: Scene, choices: Choice[]): void;
  /** Whether that is all there is to see of it. */
  hidesWayBack?: boolean;
  /** What travels along a route, `share` of the way through one move, if it is more than a dot. */
  drawPiece?(pen: Pen, scene: Scene, from: State, to: State, share: number, colour: Colour): void;
}

/** A learner's own table brings its view, since it has nothing of the problem's look. */
export interface Table extends Solved {
  ownView?: TableView;
}

/** How a problem looks and is explained. Its folder's `index.ts` exports one as `view`. */
export interface ProblemView<Own extends ProblemWords = ProblemWords> extends TableView {
  /** The recurrence in general terms, a formula to a line. */
  rule(input: Input): Term[][];
  /** Paths on a 100 × 100 square for the legend's swatches, where the style sheet does not draw them. */
  swatches?: Record<string, string[]>;
  /** `target` names the entry that the step works out. */
  formula(step: Step, target: Term, solved: Solved, words: Words, own: Own): Term[];
  /** What leads from the table to the answer, where that is more than reading it off. */
  finish?(total: Step): Term[] | undefined;
  /** Every term on a line of its own, where the formula shows only the winner. */
  allTerms?(step: Step, solved: Solved): Term[][];
  sentence(step: Step, solved: Solved, own: Own): string;
  /** How a table with so many layers is drawn, where that depends on the input. */
  forLayers?(layers: number): TableView;
  /** The listing of a method, where it is written for each input rather than kept in a file. */
  programOf?(solved: Solved, language: string): Line[] | undefined;
  /** What a listing's variables hold while it works on `state`. `callee` is the call that it is making. */
  variables(state: State, input: Input, callee?: State): Record<string, string | number>;
}

/** What a tab adds to the picture, or changes in it. */
export interface Decoration {
  /** Replaces what the table gave: tones, labels or the step. */
  amend?(scene: Scene): Scene;
  /** Replaces the zoomed-out picture. */
  picture?(region: Region): ImageData;
  underValues?(pen: Pen, scene: Scene): void;
  overValues?(pen: Pen, scene: Scene): void;
  /** In place of the player's, on the table and in the code. */
  step?: Step;
}

export interface Setting {
  solved: Solved;
  done: number;
  problemView: TableView;
  colours: Palette;
  /** The table's corner, and a cell's side. */
  camera: Point & { k: number };
  stage: Box;
  region: Region;
  selected?: Cell;
  hovered?: Cell;
  /** For the rulers, which grow in front of a class. */
  textScale: number;
  overlay?: Decoration;
  /** Whether one row may show the values of the rows that it has yet to hold. */
  showsAhead?: boolean;
  /** When the frame is painted, on the clock of `performance.now`. */
  now: number;
  /** How far the step's motion has got, from 0 to 1. */
  progress: number;
  /** How strongly an edit's changes are marked, from 1 down to 0. */
  flash: number;
}

export interface SceneCell extends Cell {
  input: number;
  tone: number;
  marks: number;
  /** One for each layer; empty while unwritten. */
  labels: string[];
  /** Set where a line runs under the digits. */
  halo?: string;
}

export interface Scene extends Setting {
  input: Input;
  k: number;
  step?: Step;
  next?: Step;
  /** How much of the colour ramp the cells use, where an overlay sets it. */
  depth?: number;
  /** The cells in view, if they are large enough for digits. */
  cells: SceneCell[];
  /** Otherwise, the same cells as pixels. */
  picture?: { image: ImageData; stride: number };
}

export const SMALLEST_TYPE = 9;
const CROWD = 110;
const SMALL_BOARD = 225;

export function pictureOf(setting: Setting, region: Region, pixelsPerCell: number): NonNullable<Scene["picture"]> {
  const { solved, done, colours, problemView, flash } = setting;
  if (setting.overlay?.picture) return { image: setting.overlay.picture(region), stride: 1 };
  const stride = Math.max(1, Math.ceil(1 / pixelsPerCell));
  const image = solved.replay.picture(
    region,
    done,
    stride,
    flash > 0.5,
    pixelPalette(colours, problemView.obstacleColour),
  );
  return { image, stride };
}

function cellsOf({ solved, done, region, problemView, camera, showsAhead }: Setting): SceneCell[] {
  const { input, replay } = solved;
  const smallest = Math.max(SMALLEST_TYPE, camera.k * 0.11);
  const room = Math.floor((camera.k * problemView.labelShare) / (smallest * DIGIT_WIDTH));
  const { tones, marks } = replay.cells(region, done);
  return replay
    .labels(region, showsAhead && isInOneRow(solved) ? END : done, room)
    .split(";")
    .map((label, index) => {
      const [row, col] = [region.row + Math.floor(index / region.cols), region.col + (index % region.cols)];
      return {
        row,
        col,
        input: (problemView.numberAt ?? inputAt)(input, { row, col }),
        tone: tones[index] ?? 0,
        marks: marks[index] ?? 0,
        labels: label.split(","),
      };
    });
}

/** Few cells are cheap to draw, so a small board keeps its digits longer, and so does a small screen. */
export function digitsFrom(problemView: TableView, { rows, cols }: Solved): number {
  if (rows * cols <= SMALL_BOARD) return Math.max(problemView.digitsFrom * 0.57, 23);
  return problemView.digitsFrom * (isNarrow.value ? 0.78 : 1);
}

/** Where terms read two entries each, all at once would be a tangle. Until one is known to win, all are shown. */
function withWinnerOnly(step: Step | undefined): Step | undefined {
  const winner = step?.terms.find(({ won, value, reads }) => won && value && reads.length > 1);
  return step && winner ? { ...step, reads: winner.reads } : step;
}

/** Gives each read and call the colour of its role. */
function withHues(step: Step | undefined, { problemView: { roles }, solved }: Setting): Step | undefined {
  if (!step || !roles) return step;
  const { focus, from, reads } = step;
  const hue = (source: State, entry: State): Heading =>
    roles.hues[roles.of(source.cell, entry.cell, solved.input)] ?? "right";
  return {
    ...step,
    from: from && [from[0], hue(focus, from[0])],
    reads: reads.map((read) => ({ ...read, heading: read.heading && hue(read.state, focus) })),
  };
}

/** The cells that lie in a part of the picture. A pyramid's rows are indented, each by another amount. */
function cellsBehind(solved: Solved, region: Region): Region {
  const [most, least] = [indentOf(solved, region.row), indentOf(solved, region.row + region.rows - 1)];
  const col = Math.max(0, region.col - Math.ceil(most));
  return { ...region, col, cols: Math.max(1, region.col + region.cols - Math.floor(least) - col) };
}

export function sceneOf(setting: Setting): Scene {
  const { solved, done, camera, problemView, overlay } = setting;
  const hasDigits = camera.k >= digitsFrom(problemView, solved);
  const region = hasDigits ? cellsBehind(solved, setting.region) : setting.region;
  const scene = {
    ...setting,
    region,
    input: solved.input,
    k: camera.k,
    step: withHues(withWinnerOnly(overlay?.step ?? solved.replay.step(done)), setting),
    next: solved.replay.step(done + 1),
    cells: hasDigits ? cellsOf({ ...setting, region }) : [],
    picture: hasDigits ? undefined : pictureOf(setting, region, camera.k),
  };
  return overlay?.amend?.(scene) ?? scene;
}

/** A point in or around a cell, `dx` and `dy` cells from its middle. */
export function pointOf({ camera, k, solved }: Scene, { row, col }: Cell, dx = 0, dy = 0): Point {
  return { x: camera.x + (col + indentOf(solved, row) + 0.5 + dx) * k, y: camera.y + (row + 0.5 + dy) * k };
}

/** A square `side` cells wide around such a point. */
export function squareOf(scene: Scene, cell: Cell, side: number, dx = 0, dy = 0): Box {
  const { x, y } = pointOf(scene, cell, dx - side / 2, dy - side / 2);
  return { x, y, width: side * scene.k, height: side * scene.k };
}

/** A cell's tile, on whole pixels so that its edges are crisp. */
export function tileOf({ camera, k, solved }: Scene, { row, col }: Cell, grow = 0): Box {
  const gap = Math.max(1, Math.round(k * 0.055)) - 2 * grow;
  const edge = (origin: number, index: number): number => Math.round(origin + index * k) + Math.floor(gap / 2);
  const left = camera.x + indentOf(solved, row) * k;
  const [x, y] = [edge(left, col), edge(camera.y, row)];
  return { x, y, width: edge(left, col + 1) - x - gap, height: edge(camera.y, row + 1) - y - gap };
}

/** Rounded corners cost several times a plain rectangle, so a crowded view goes without. */
export function isCrowded({ solved, stage, k }: Scene): boolean {
  return Math.min(solved.rows, stage.height / k) * Math.min(solved.cols, stage.width / k) > CROWD;
}

export function radiusOf(scene: Scene): number {
  return isCrowded(scene) ? 0 : scene.k * 0.11;
}

export function groundColour(scene: Scene, { tone, marks }: SceneCell): string {
  if (marks & Mark.collecting) return scene.colours.card;
  return toneColour(scene.colours, tone, scene.depth ?? (isCrowded(scene) ? 0.55 : 0.24));
}

export function readColour({ kind }: Step, { heading }: Read): Heading | "hit" | "write" {
  return heading ?? (kind === "hit" ? "hit" : "write");
}

/** A cell's ground, or the tint that the step gives it. */
export function fillOf(scene: Scene, cell: SceneCell): string {
  const { step, colours } = scene;
  if (sameCell(step?.write?.state.cell, cell)) return colours["write-tint"];
  const read = step?.reads.findLast(({ state }) => sameCell(state.cell, cell));
  return step && read ? colours[`${readColour(step, read)}-tint`] : groundColour(scene, cell);
}

export function sceneCell({ cells, region }: Scene, { row, col }: Cell): SceneCell | undefined {
  const isInside = col >= region.col && col < region.col + region.cols;
  return isInside ? cells[(row - region.row) * region.cols + col - region.col] : undefined;
}

/** The cell that a step is about: the one it writes, or else the one in focus. */
export function cellOf(step: Step | undefined): Cell | undefined {
  return (step?.write?.state ?? step?.focus)?.cell;
}
