// Where the player is, and how it moves.

import { batch, computed, signal } from "@preact/signals";
import type { Cell } from "../engine";
import { END, recurses } from "../engine";
import { reducedMotion } from "../media";
import { preferences } from "../storage/preferences";
import { changeView, done, shown, solved } from "./store";

export interface Speed {
  id: string;
  stepsPerSecond?: number;
  secondsInAll?: number;
}

/** In steps a second. */
export const USUAL_RATE = 2;

const STEADY: Speed = { id: "2/s", stepsPerSecond: USUAL_RATE };
const SWEEP: Speed = { id: "10s", secondsInAll: 10 };
export const SPEEDS: Speed[] = [
  { id: "0.5/s", stepsPerSecond: 0.5 },
  { id: "1/s", stepsPerSecond: 1 },
  STEADY,
  { id: "5/s", stepsPerSecond: 5 },
  { id: "20/s", stepsPerSecond: 20 },
  SWEEP,
  { id: "3s", secondsInAll: 3 },
];
const MAX_STEPS_TO_WATCH = 300;
const FASTEST_WITH_MOTION = 3;

export const playing = signal(false);
/** When the current step's motion began, if it has any. */
export const motionStart = signal<number>();
export const step = computed(() => solved.value.replay.step(done.value));

/** Until the visitor chooses, a large board plays fast enough for something to be seen. */
export const speed = computed(() => {
  const { rows, cols, steps } = solved.value;
  // A search takes hundreds of steps on any board, and they are the point.
  const isLarge = (recurses(solved.value) ? rows * cols : steps) > MAX_STEPS_TO_WATCH;
  return SPEEDS.find(({ id }) => id === preferences.value.speed) ?? (isLarge ? SWEEP : STEADY);
});
const rate = computed(() => speed.value.stepsPerSecond ?? solved.value.steps / (speed.value.secondsInAll ?? 1));

/** The player's place by cell, which an edit keeps even where it changes the step numbers. */
type Place = { cell: Cell; earlier: number } | "start" | "end";
/** Held over a run of edits, so that one which makes the cell unreachable does not lose it. */
let heldPlace: Place | undefined;
let frame = 0;

export function moveTo(target: number): void {
  // A table that is still being filled has no steps yet, and opens at the one that was asked for.
  const next = Math.max(0, Math.min(target, solved.value.isPending ? END : solved.value.steps));
  const moves = next === done.value + 1 && !reducedMotion.value && !(playing.value && rate.value > FASTEST_WITH_MOTION);
  heldPlace = undefined;
  batch(() => {
    motionStart.value = moves ? performance.now() : undefined;
    changeView({ step: next });
  });
}

export function seek(target: number): void {
  batch(() => {
    pause();
    moveTo(target);
  });
}

/** Goes to the last step of the cell that the next step works on. */
export function finishCell(): void {
  seek(solved.value.replay.endOfCell(done.value + 1));
}

export function pause(): void {
  cancelAnimationFrame(frame);
  playing.value = false;
}

/** Stops all that belongs to the table on show, before another takes its place. */
export function settle(): void {
  pause();
  heldPlace = undefined;
  motionStart.value = undefined;
}

export function play(): void {
  pause();
  if (done.value === solved.value.steps) moveTo(0);
  playing.value = true;
  // Nearly a whole step is owed at once, so that Play answers promptly at slow speeds.
  let owed = 0.9;
  let last: number | undefined;
  const tick = (now: number): void => {
    // A tab that was in the background resumes where it was.
    owed += (Math.min(now - (last ?? now), 250) / 1000) * rate.value;
    last = now;
    if (owed >= 1) moveTo(done.value + Math.floor(owed));
    owed %= 1;
    if (done.value === solved.value.steps && !solved.value.isPending) pause();
    // Something that watches the step may have paused it.
    else if (playing.value) frame = requestAnimationFrame(tick);
  };
  frame = requestAnimationFrame(tick);
}

function currentPlace(): Place {
  if (solved.value.steps === 0) return shown.value.view.step > 0 ? "end" : "start";
  if (!step.value) return "start";
  if (done.value === solved.value.steps) return "end";
  return { cell: step.value.focus.cell, earlier: solved.value.replay.earlierVisits(done.value) };
}

/** Runs a change of solve, and leaves the player on the cell it was on. */
export function keepingPlace(change: () => void): void {
  const place = heldPlace ?? currentPlace();
  change();
  if (typeof place === "string") {
    changeView({ step: place === "start" ? 0 : END });
  } else {
    changeView({ step: solved.value.replay.visit(place.cell, place.earlier) ?? shown.value.view.step });
  }
  motionStart.value = undefined;
  heldPlace = place;
}
