// The board while it replays the learner's own table, and the right one beside it.

import { createRef } from "preact";
import { viewport } from "../board/camera";
import type { Overlay } from "../board/overlay";
import { indexAt } from "../cells";
import { fitted } from "../debug/picture";
import { type Explanation, joined, type Term } from "../drawing/formula";
import { drawBoard } from "../drawing/layers";
import { canvasPen, type Pen } from "../drawing/pen";
import { radiusOf, type Scene, type SceneCell, tileOf } from "../drawing/scene";
import type { Cell, Comparison, FirstWrong, Mention, Showcase } from "../engine";
import { Tone } from "../engine";
import { step } from "../state/playback";
import { done, solved } from "../state/store";
import { goToWrite, recording, replaying } from "./replaying";
import { say } from "./words";

const MAX_TERMS = 4;
const LONGEST_LINE = 110;

export const rightCanvas = createRef<HTMLCanvasElement>();

function explanation({ offer, comparison }: Showcase, number: number): Explanation {
  const [text, made] = [say.value.table, recording.value];
  const now = made?.handle?.note(number);
  const wrong = number === comparison?.firstWrong?.step ? text.firstWrong(comparison.firstWrong) : undefined;
  if (!made || !now) return { terms: [], sentence: wrong ?? text.before(offer.name) };
  const term = ({ entry, value, heading }: Mention): Term => ({
    text: `${entry}: ${value.short}`,
    colour: heading ?? "plain",
  });
  // The last read is often the one that decides.
  const reads = now.reads.filter((_, at) => at < MAX_TERMS - 1 || at === now.reads.length - 1).map(term);
  if (now.readCount > reads.length) reads.push({ text: text.moreReads(now.readCount - reads.length), colour: "aside" });
  const code = made.program.source.split("\n")[(now.line ?? 0) - 1]?.trim() ?? "";
  const usual = now.line
    ? text.line(now.line, code.length > LONGEST_LINE ? `${code.slice(0, LONGEST_LINE)}…` : code)
    : text.unseen;
  const isCutHere = made.isCut && number === solved.value.steps;
  return {
    terms: [
      { text: now.write.entry, colour: "write" },
      "=",
      now.write.value.short,
      ...(reads.length ? ["⇐", ...joined(reads, ",")] : []),
    ],
    sentence: wrong ?? (isCutHere ? text.cut(number, now.line) : usual),
  };
}

/** Only the first wrong cell is marked, from its write on. The table beside it shows what else differs. */
function drawWrong(pen: Pen, scene: Scene, { state, step }: FirstWrong): void {
  const ink = {
    fill: scene.picture ? undefined : scene.colours["danger-tint"],
    stroke: scene.colours.danger,
    width: 4,
  };
  if (state && scene.done >= step) pen.box(tileOf(scene, state.cell), radiusOf(scene), ink);
}

function drawRightTable(scene: Scene, { rightLabels, firstWrong }: Comparison): void {
  if (!rightCanvas.current) return;
  const asRight = (cell: SceneCell): SceneCell => {
    const labels = (rightLabels[cell.row * scene.solved.cols + cell.col] ?? "").split(",");
    const tone = labels.some(Boolean) ? Tone.lightest : Tone.unwritten;
    return { ...cell, labels: labels.map((label) => fitted(scene, label)), tone, marks: 0 };
  };
  const underValues = (pen: Pen): void => {
    const ink = { fill: scene.colours["diagonal-tint"], stroke: scene.colours.diagonal, width: 3 };
    if (firstWrong?.state) pen.box(tileOf(scene, firstWrong.state.cell), radiusOf(scene), ink);
  };
  const { width, height } = viewport.value;
  drawBoard(canvasPen(rightCanvas.current, width, height, scene.colours.card), {
    ...scene,
    cells: scene.cells.map(asRight),
    step: undefined,
    picture: undefined,
    overlay: { underValues },
  });
}

function nameOf({ offer }: Showcase, { row, col }: Cell): string {
  const across = indexAt(solved.value, "cols", col);
  return `${offer.name}[${solved.value.outline === "line" ? "" : `${indexAt(solved.value, "rows", row)}][`}${across}]`;
}

export function ownTableOverlay(): Overlay | undefined {
  if (replaying.value?.replay !== solved.value.replay) return undefined;
  const { showcase } = replaying.value;
  const { comparison } = showcase;
  const first = comparison?.firstWrong;
  return {
    underValues: (pen, scene) => first && drawWrong(pen, scene, first),
    drawBeside: (scene) => comparison && drawRightTable(scene, comparison),
    name: (cell) => nameOf(showcase, cell),
    touch: goToWrite,
    focus: (done.value === first?.step ? first.state : step.value?.focus)?.cell,
    explanation: explanation(showcase, done.value),
    explain: (number) => explanation(showcase, number),
  };
}
