// Where the learner is on the path, and what has been picked. The view holds only the question's number.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Cell, END, readText, sameInput } from "../engine";
import { reducedMotion } from "../media";
import { withView } from "../model/shown";
import { pathOf } from "../problems/paths";
import { goToView } from "../state/actions";
import { unanswered } from "../state/paths";
import { play, seek } from "../state/playback";
import { input, path, problem, solved } from "../state/store";
import { clicker } from "../state/ui";
import { prefer, preferences } from "../storage/preferences";
import { blankOf, type Option, optionAt, questionOn, TOPICS } from "./questions";

interface Picks {
  /** The problem and the question. */
  on: string;
  /** Places among the options, the latest last. */
  tried: number[];
  cell?: Cell;
}

const picks = signal<Picks>({ on: "", tried: [] });
const here = computed(() => `${problem.value} ${path.value}`);

/** Nothing once the last question has been answered. */
export const topic = computed(() => TOPICS[(path.value ?? 0) - 1]);

const wantedInput = computed(() => {
  const own = pathOf(problem.value);
  return readText(problem.value, blankOf(own, topic.value)?.input ?? own.input, own.judge).input;
});

export const isReady = computed(() => path.value !== undefined && sameInput(input.value, wantedInput.value));
export const question = computed(() =>
  isReady.value && topic.value ? questionOn(topic.value, solved.value) : undefined,
);
export const tried = computed(() => (picks.value.on === here.value ? picks.value.tried : []));

export const picked = computed((): Option | undefined => {
  const { on, cell } = picks.value;
  if (on === here.value && cell) return optionAt(cell, solved.value);
  return question.value?.options[tried.value.at(-1) ?? -1];
});

export function goTo(number: number): void {
  picks.value = { on: "", tried: [] };
  goToView((now) => withView(now, { path: Math.max(1, Math.min(number, TOPICS.length + 1)), cell: undefined }));
}

export function pick(place: number): void {
  if (picked.value?.isRight) return;
  picks.value = { on: here.value, tried: [...tried.value, place] };
  if (topic.value !== "order" || !question.value?.options[place]?.isRight) return;
  if (reducedMotion.value) seek(END);
  else play();
}

export function pickCell(cell: Cell): void {
  if (topic.value !== "answer") return;
  if (!optionAt(cell, solved.value).isRight) {
    picks.value = { on: here.value, tried: [], cell };
    return;
  }
  prefer({ finishedPaths: [...new Set([...preferences.value.finishedPaths, problem.value])] });
  goTo(TOPICS.length + 1);
}

/** A clicker shows the right option, and then goes on. That does not count as finishing the path. */
function forward(): void {
  const right = question.value?.options.findIndex(({ isRight }) => isRight) ?? -1;
  if (right >= 0 && !picked.value?.isRight) pick(right);
  else goTo((path.value ?? 0) + 1);
}

/** Gives each question its input, and an empty or a finished table. */
function setTable(): void {
  if (path.value === undefined) return;
  const [wanted, step] = [wantedInput.value, path.value >= TOPICS.length ? END : 0];
  unanswered.set(problem.value, topic.value && path.value);
  const entry = isReady.value ? {} : { entry: { input: wanted, isOwn: false } };
  untracked(() => goToView((now) => withView(now, { ...entry, step, method: "table" })));
}

export function takeOver(): () => void {
  clicker.value = { forward, back: () => goTo((path.value ?? 0) - 1) };
  const stop = effect(setTable);
  return () => {
    stop();
    batch(() => {
      clicker.value = undefined;
      picks.value = { on: "", tried: [] };
    });
  };
}
