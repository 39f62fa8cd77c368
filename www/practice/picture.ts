// The board during a round. The player rests at step 0, so every value shown comes from the round.

import { computed } from "@preact/signals";
import type { Overlay } from "../board/overlay";
import { sameCell } from "../cells";
import type { Pen } from "../drawing/pen";
import { radiusOf, type Scene, squareOf, tileOf } from "../drawing/scene";
import type { Question } from "../engine";
import { type Cell, Tone } from "../engine";
import { reducedMotion } from "../media";
import { exercise } from "../state/store";
import { Quiz } from "./Quiz";
import { act, progress, question } from "./round";
import { say } from "./words";

const CELL_MS = 90;
const LONGEST_SWEEP_MS = 1200;
const TICK = "M26 52l17 17 32-36";

/** Each cell's place in the order of filling, by row and column. */
const ranks = computed(() => new Map(progress.value?.order.map(({ row, col }, rank) => [`${row} ${col}`, rank])));
const rankOf = ({ row, col }: Cell): number => ranks.value.get(`${row} ${col}`) ?? -1;
const askedIndex = computed(() => (question.value ? rankOf(question.value.state.cell) : -1));
const focus = computed(() => (askedIndex.value < 0 ? undefined : question.peek()?.state.cell));
let lastAsked = 0;
/** In Predict, the table fills from the last question to this one. */
const sweep = computed(() => {
  const [from, to] = [lastAsked <= askedIndex.value ? lastAsked : 0, askedIndex.value];
  lastAsked = Math.max(to, 0);
  const moves = exercise.value?.kind === "predict" && !reducedMotion.value && to > from;
  return { from, to, since: performance.now(), lasts: moves ? Math.min((to - from) * CELL_MS, LONGEST_SWEEP_MS) : 0 };
});

function drawMarks(pen: Pen, scene: Scene, questions: Question[], current: Question | undefined): void {
  const { colours, k } = scene;
  const [radius, width] = [radiusOf(scene), Math.max(2.5, k * 0.042)];
  const blanks = exercise.value?.kind === "fill" ? questions.filter(({ stage }) => stage !== "solved") : [];
  for (const { state } of blanks) {
    pen.box(tileOf(scene, state.cell), radius, { stroke: colours.muted, width: 1.5, dash: [4, 4] });
  }
  if (!current || scene.step) return;
  for (const cell of current.picked) {
    pen.box(tileOf(scene, cell), radius, { stroke: colours.ink, width });
    const badge = squareOf(scene, cell, 0.24, 0.33, 0.33);
    pen.box(badge, badge.width / 2, { fill: colours.ink });
    pen.icon(TICK, badge, { stroke: colours.card, width: 13 });
  }
  pen.box(tileOf(scene, current.state.cell), radius, { fill: colours.write, alpha: 0.2 });
  pen.box(tileOf(scene, current.state.cell), radius, { stroke: colours.write, width });
}

export function practiceOverlay(): Overlay | undefined {
  if (!exercise.value) return undefined;
  if (!progress.value) return { Caption: Quiz };
  const [{ labels, questions, step }, current, text] = [progress.value, question.value, say.value];
  const { from, to, since, lasts } = sweep.value;
  const label = ({ row, col }: Cell): string => labels[row]?.[col]?.replace(/^,+$/, "") ?? "";
  const note = (cell: Cell): string => {
    if (current?.picked.some((picked) => sameCell(picked, cell))) return `, ${text.picked}`;
    return sameCell(current?.state.cell, cell) ? `, ${text.asked}` : "";
  };
  return {
    amend(scene) {
      const isSweeping = scene.now < since + lasts;
      const reached = isSweeping ? from + ((to - from) * (scene.now - since)) / lasts : Number.POSITIVE_INFINITY;
      const cells = scene.cells.map((cell) => {
        const shown = rankOf(cell) <= reached ? label(cell) : "";
        return { ...cell, labels: shown.split(","), tone: /[\d∞]/.test(shown) ? Tone.lightest + 8 : Tone.unwritten };
      });
      return { ...scene, cells, step, next: undefined };
    },
    underValues: (pen, scene) => drawMarks(pen, scene, questions, current),
    describe: (cell) => ({ value: label(cell), note: note(cell) }),
    touch: (cell) => act({ touch: cell }),
    focus: focus.value,
    movesUntil: since + lasts,
    Caption: Quiz,
  };
}
