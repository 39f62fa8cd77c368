// Puts the learner's own table in the player, in place of the right one.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { table } from "../debug/state";
import { pauseAt, playTo, stopWatching } from "../debug/watching";
import { type Board, END, type Solved, solve, solvedBy } from "../engine";
import { done, seek } from "../state/playback";
import { board, solved } from "../state/solved";
import { selected, tab } from "../state/ui";
import { type Run, type Showcase, StudyRecordings } from "../studyEngine";
import type { Program } from "./testing";

export const recording = signal<{
  program: Program;
  board: Board;
  names: string[];
  /** Unset where the board cannot be recorded. */
  tables?: StudyRecordings;
}>();
export const replaying = signal<{ index: number; showcase: Showcase; replay: Solved["replay"] & { free(): void } }>();
export const note = computed(() => replaying.value && recording.value?.tables?.note(done.value));

export function stopReplaying(): void {
  const replay = replaying.value?.replay;
  batch(() => {
    replaying.value = undefined;
    if (solved.value.replay !== replay) return;
    solved.value = solve(board.value, "table", false);
    seek(END);
  });
  replay?.free();
}

export function forgetRecording(): void {
  const tables = recording.value?.tables;
  stopReplaying();
  recording.value = undefined;
  tables?.free();
}

export function playReplay(fromStart: boolean): void {
  const first = replaying.value?.showcase.firstWrongStep;
  playTo(first ?? solved.value.steps, fromStart || first === undefined);
}

export function replayTable(index: number): void {
  const now = recording.value;
  if (now?.board !== board.value || tab.value !== "debug") return;
  stopReplaying();
  stopWatching(true);
  const [replay, showcase] = [now.tables?.show(index), now.tables?.showcase()];
  if (!replay || !showcase) return;
  batch(() => {
    table.value = undefined;
    selected.value = undefined;
    replaying.value = { index, showcase, replay };
    solved.value = solvedBy(now.board, replay);
    seek(0);
  });
  playReplay(false);
}

/** `runs` are on the board and on the engine's probe. */
export function keepRecording(program: Program, on: Board, runs?: [Run, Run]): void {
  forgetRecording();
  const tables = typeof runs?.[0].log === "string" ? new StudyRecordings(on, ...runs) : undefined;
  recording.value = { program, board: on, tables, names: tables?.names() ?? [] };
  if (tables?.hasTable()) replayTable(0);
}

export function followReplay(): void {
  effect(() => {
    const isOver =
      tab.value !== "debug" || table.value !== undefined || solved.value.replay !== replaying.value?.replay;
    if (replaying.value && isOver) untracked(stopReplaying);
  });
  pauseAt(() => replaying.value?.showcase.firstWrongStep);
}
