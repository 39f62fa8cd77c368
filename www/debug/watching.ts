// Puts a mistake's steps in the player, in place of the right ones.

import { computed, effect, signal } from "@preact/signals";
import { needsZoom, zoomToStep } from "../board/camera";
import { type Input, MistakeHandle, type Parting, type Solved, solvedBy } from "../engine";
import { reducedMotion } from "../media";
import type { View } from "../model/shown";
import { leaveMode, openSource } from "../state/actions";
import { pause, play, playing, seek } from "../state/playback";
import { done, solved, tableSource } from "../state/store";
import { printed } from "./state";

/** How many steps are played on the way to where the tables part. */
const RUN_UP = 8;

export const watching = computed(() => (tableSource.value?.kind === "mistake" ? tableSource.value : undefined));
/** Unset where the mistake cannot be replayed on the input. */
export const replayed = signal<{
  mistake: MistakeHandle;
  wrong: Solved["replay"];
  right: Solved["replay"];
  parting: Parting;
}>();
let handles: { free(): void }[] = [];

/** For the store: the table of the view's mistake, if it has one. */
export function mistakeTable({ source, entry: { input } }: View): Solved | undefined {
  for (const handle of handles) handle.free();
  const mistake = source?.kind === "mistake" ? MistakeHandle.of(input, source.ids, source.printed) : undefined;
  const [wrong, right] = [mistake?.replay(), mistake?.rightReplay()];
  handles = [mistake, wrong, right].flatMap((handle) => handle ?? []);
  replayed.value = mistake && wrong && right && { mistake, wrong, right, parting: mistake.parting() };
  return wrong && solvedBy(input, wrong);
}

/** Plays up to a step, from the start or from just before. */
export function playTo(step: number, fromStart: boolean, runUp = RUN_UP): void {
  seek(reducedMotion.value ? step : fromStart ? 0 : Math.max(0, step - (needsZoom.value ? 0 : runUp)));
  zoomToStep();
  if (done.value < step) play();
}

export function playToParting(fromStart: boolean): void {
  playTo(replayed.value?.parting.step ?? solved.value.steps, fromStart);
}

export function stopWatching(): void {
  if (watching.value) leaveMode("source");
}

/** On the open input, or on one from the gallery that stands in for it meanwhile. */
export function watch(ids: string, standIn?: Input): void {
  const isFromGallery = standIn !== undefined;
  openSource(
    { kind: "mistake", ids, isFromGallery, printed: isFromGallery ? undefined : printed.value?.text },
    standIn,
  );
  playToParting(false);
}

/** Stops playback whenever it gets to the step that `where` gives. */
export function pauseAt(where: () => number | undefined): void {
  let before = 0;
  effect(() => {
    const step = where();
    const passes = playing.value && step !== undefined && before < step && done.value >= step;
    before = done.value;
    if (!passes) return;
    pause();
    if (done.value > step) seek(step);
  });
}
