// The Solutions tab's table: the way back from a cell, through the terms that won.

import { computed, signal } from "@preact/signals";
import type { Overlay } from "../board/overlay";
import { drawLink } from "../drawing/marks";
import type { Pen } from "../drawing/pen";
import { drawRead } from "../drawing/reads";
import { cellOf, pointOf, radiusOf, type Scene, sceneCell, tileOf } from "../drawing/scene";
import { type Cell, type Choice, END, type Heading } from "../engine";
import { explain } from "../problems/explain";
import { step } from "../state/playback";
import { answerHidden, isFinished, selected, solved } from "../state/store";

/** So many solutions are looked for beyond the one on show. */
const LOOKAHEAD = 100;

/** The selected cell, or else the one that the player is on. At the end, the answer. */
export const subject = computed(
  (): Cell | "answer" | undefined => selected.value ?? (isFinished.value ? "answer" : cellOf(step.value)),
);

/** Which of the solutions is on show, from 0. Another cell or input begins again. */
export const ordinal = computed(() => {
  void [subject.value, solved.value];
  return signal(0);
});

export const traced = computed(() => {
  const [from, wanted] = [subject.value, ordinal.value.value];
  if (answerHidden.value || !from) return undefined;
  return solved.value.replay.traceBack(from === "answer" ? undefined : from, wanted, wanted + LOOKAHEAD);
});

const headingOf = (from: Cell, to: Cell): Heading =>
  from.row === to.row ? "right" : from.col === to.col ? "down" : "diagonal";

/** Unless the problem says otherwise, an entry is a part of the solution if its term adds something of its own. */
function drawEntries(pen: Pen, scene: Scene, choices: Choice[]): void {
  const { colours, k, problemView } = scene;
  for (const choice of choices.filter(({ entry }) => sceneCell(scene, entry.cell))) {
    const ink =
      (problemView.isChosen?.(choice) ?? choice.constant !== "0")
        ? { fill: colours["write-tint"], stroke: colours.write, width: Math.max(2.5, k * 0.042) }
        : { stroke: colours.muted, width: 1.5 };
    pen.box(tileOf(scene, choice.entry.cell), radiusOf(scene), ink);
  }
}

function drawWayBack(pen: Pen, scene: Scene, choices: Choice[]): void {
  const { problemView, region, input } = scene;
  const moves = choices.flatMap(({ entry, reads }) => reads.map((read): [Cell, Cell] => [entry.cell, read.cell]));
  if (scene.picture) {
    const lines = moves.map((cells) => cells.map((cell) => pointOf(scene, cell)).map(({ x, y }) => `${x} ${y}`));
    pen.path(lines.map(([from, to]) => `M${from}L${to}`).join(""), { stroke: scene.colours.ink, width: 2 });
    return;
  }
  for (const [from, to] of moves) {
    const isBeside = Math.max(from.col, to.col) < region.col || Math.min(from.col, to.col) > region.col + region.cols;
    const isAboveOrBelow =
      Math.max(from.row, to.row) < region.row || Math.min(from.row, to.row) > region.row + region.rows;
    if (isBeside || isAboveOrBelow) continue;
    const { roles } = problemView;
    if (roles) drawRead(pen, scene, from, to, roles.hues[roles.of(to, from, input)] ?? "right");
    else drawLink(pen, scene, from, to, headingOf(from, to));
  }
}

export function solutionOverlay(): Overlay | undefined {
  const [way, from, { replay, steps }] = [traced.value, subject.value, solved.value];
  const [first] = way?.choices ?? [];
  if (!way || !from || !first) return undefined;
  const written = from === "answer" ? replay.step(steps) : replay.story(from, END).writes[0];
  return {
    amend: (scene) => ({ ...scene, step: undefined }),
    underValues(pen, scene) {
      if (!scene.problemView.hidesWayBack) drawEntries(pen, scene, way.choices);
      scene.problemView.drawSolution?.(pen, scene, way.choices);
    },
    overValues(pen, scene) {
      if (!scene.problemView.hidesWayBack) drawWayBack(pen, scene, way.choices);
    },
    explanation: written && explain(written, solved.value),
  };
}
