// Puts the learner's own table in the player, in place of the right one.

import { computed, signal } from "@preact/signals";
import { playTo } from "../debug/watching";
import { ownView } from "../drawing/ownView";
import type { Table } from "../drawing/scene";
import type { Cell, Input, Replay, Run, Showcase, Tables } from "../engine";
import { RecordingsHandle, solvedBy } from "../engine";
import type { View } from "../model/shown";
import { leaveMode, openSource } from "../state/actions";
import { seek } from "../state/playback";
import { done, input, isOther, place, solved, tableSource } from "../state/store";
import { slot } from "./code";
import type { Program } from "./testing";

interface Recording extends Tables {
  program: Program;
  input: Input;
  /** Unset where the run left no log. */
  handle?: RecordingsHandle;
}

const latest = signal<Recording>();
/** While its input is open. */
export const recording = computed(() =>
  latest.value?.input === input.value && latest.value.program.problem === slot.value ? latest.value : undefined,
);
export const replaying = signal<{ index: number; showcase: Showcase; replay: Replay }>();
export const note = computed(() => replaying.value && recording.value?.handle?.note(done.value));

/** For the store: the table of the view's variable, if it has one. */
export function programTable({ source, entry: { input } }: View): Table | undefined {
  replaying.peek()?.replay.free();
  replaying.value = undefined;
  const handle = latest.peek()?.handle;
  if (source?.kind !== "program" || !handle) return undefined;
  // The table on show until now was of this same input.
  const [replay, showcase] = [handle.show(source.variable, solved.peek().answer.digits), handle.showcase()];
  if (!replay || !showcase) return undefined;
  replaying.value = { index: source.variable, showcase, replay };
  return { ...solvedBy(input, replay), ownView: ownView(showcase.layerNames) };
}

export function stopReplaying(): void {
  if (tableSource.value?.kind === "program") leaveMode("source");
}

export function forgetRecording(): void {
  const handle = latest.value?.handle;
  stopReplaying();
  latest.value = undefined;
  handle?.free();
}

/** Opens at the first wrong write, or else plays from the start. */
export function replayTable(index: number): void {
  if (!recording.value || place.value !== "debug") return;
  openSource({ kind: "program", variable: index });
  const first = replaying.value?.showcase.comparison?.firstWrong?.step;
  if (!replaying.value) stopReplaying();
  else if (first === undefined) playTo(solved.value.steps, true);
  else playTo(first, false, 0);
}

/** The write that gave the cell what it holds now, or else its first. */
export function goToWrite(cell: Cell): void {
  const numbers = solved.value.replay.story(cell, done.value).writes.map(({ number }) => number);
  const wanted = numbers.findLast((number) => number <= done.value) ?? numbers[0];
  if (wanted !== undefined) seek(wanted);
}

export function keepRecording(program: Program, on: Input, run: Run, probeRun?: Run): void {
  forgetRecording();
  const handle = typeof run.log === "string" ? new RecordingsHandle(on, run, probeRun) : undefined;
  const tables = handle?.tables() ?? { offers: [], hasTable: false, isCut: false };
  latest.value = { program, input: on, handle, ...tables };
  // With no problem to go by, any list that it writes may be the table.
  if (tables.hasTable || (isOther.value && tables.offers.length > 0)) replayTable(0);
}
