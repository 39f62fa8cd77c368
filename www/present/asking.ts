// Ask first: the next step's arrows with a question mark. The player has not moved, so nothing else can tell.

import { computed, signal } from "@preact/signals";
import type { Overlay } from "../board/overlay";
import { sameCell } from "../cells";
import type { Read, Step, Value } from "../engine";
import { wordsOf } from "../problems";
import { explain, placeOf } from "../problems/explain";
import { playing } from "../state/playback";
import { done, presentation, solved, tab } from "../state/store";
import { say } from "./words";

const UNKNOWN: Value = { digits: "?", short: "?", reduced: false };

/** Held through an edit, so that the class can be asked again about the changed board. */
const askedAt = signal<number>();

/** The next step, if it is one to ask about. */
const askable = computed(() => {
  const next =
    presentation.value?.asks && tab.value === "learn" && !playing.value && solved.value.replay.step(done.value + 1);
  return next && (next.write || next.total) ? next : undefined;
});
export const isAsking = computed(() => askable.value !== undefined && askedAt.value === done.value);

/** Says whether there was a question to put. */
export function ask(): boolean {
  if (!askable.value || isAsking.value) return false;
  askedAt.value = done.value;
  return true;
}

export function dropQuestion(): void {
  askedAt.value = undefined;
}

function veiled(step: Step): Step {
  const hasWinner = step.reads.some(({ won }) => won);
  const unjudged = (read: Read): Read => ({ ...read, won: hasWinner });
  return {
    ...step,
    reads: step.reads.map(unjudged),
    terms: step.terms.map((term) => ({ ...term, reads: term.reads.map(unjudged), value: undefined, won: hasWinner })),
    write: step.write && { ...step.write, new: UNKNOWN },
    total: step.total && UNKNOWN,
  };
}

export function askingOverlay(): Overlay | undefined {
  if (!isAsking.value || !askable.value) return undefined;
  const step = veiled(askable.value);
  const target = step.write?.state;
  const { input } = solved.value;
  const layers = wordsOf(input).layers ?? [""];
  const { terms } = explain(step, solved.value);
  return {
    amend: (scene) => ({
      ...scene,
      next: undefined,
      cells: scene.cells.map((cell) => {
        if (!sameCell(cell, target?.cell)) return cell;
        return {
          ...cell,
          labels: layers.map((_, layer) => (layer === target?.layer ? "?" : (cell.labels[layer] ?? ""))),
        };
      }),
    }),
    step,
    focus: (target ?? step.focus).cell,
    explanation: {
      terms: terms.at(-1) === "?" ? terms : [...terms.slice(0, 2), "?"],
      sentence: target ? say.value.whatGoesIn(placeOf(target, solved.value)) : say.value.whatIsFound,
    },
  };
}
