// Puts a mistake's steps in the player, in place of the right ones.
import { batch, effect, signal, untracked } from "@preact/signals";
import { needsZoom, zoomToStep } from "../board/camera";
import { type Board, END, type Problem, type Solved, solve, solvedBy } from "../engine";
import { borrowed, open, sheetOf } from "../state/document";
import { done, pause, play, playing, seek } from "../state/playback";
import { board, problem, solved } from "../state/solved";
import { reducedMotion, selected, tab } from "../state/ui";
import { type Parting, StudyMistake } from "../studyEngine";
import { printed, table } from "./state";

/** How many steps are played on the way to where the tables part. */
const RUN_UP = 8;

export const watching = signal<{ problem: Problem; ids: string; isFromGallery: boolean }>();
export const shown = signal<{
  mistake: StudyMistake;
  wrong: Solved["replay"];
  right: Solved["replay"];
  parting: Parting;
}>();
let handles: { free(): void }[] = [];

/** Replays the watched mistake on the open board, or with none, goes back to the right solve. */
function attach(): void {
  const [before, old] = [shown.value, handles];
  const mistake =
    watching.value &&
    StudyMistake.of(board.value, watching.value.ids, watching.value.isFromGallery ? undefined : printed.value?.text);
  const [wrong, right] = [mistake?.replay(), mistake?.rightReplay()];
  handles = [mistake, wrong, right].flatMap((handle) => handle ?? []);
  batch(() => {
    shown.value = mistake && wrong && right && { mistake, wrong, right, parting: mistake.parting() };
    if (wrong) {
      solved.value = solvedBy(board.value, wrong);
      seek(done.value);
    } else if (solved.value.replay === before?.wrong) {
      solved.value = solve(board.value, "table", false);
      seek(END);
    }
  });
  for (const handle of old) handle.free();
}

/** Plays up to a step, from the start or from just before. */
export function playTo(step: number, fromStart: boolean): void {
  seek(reducedMotion.value ? step : fromStart ? 0 : Math.max(0, step - (needsZoom.value ? 0 : RUN_UP)));
  zoomToStep();
  if (done.value < step) play();
}

export function playToParting(fromStart: boolean): void {
  playTo(shown.value?.parting.step ?? solved.value.steps, fromStart);
}

/** With `keepsBoard`, a gallery's board stays open, and Undo leads back to the visitor's own. */
export function stopWatching(keepsBoard = false): void {
  const sheet = watching.value && sheetOf(watching.value.problem);
  batch(() => {
    watching.value = undefined;
    attach();
    const own = sheet?.aside;
    if (!own) return;
    if (!keepsBoard && own.board.problem === problem.value) open(own.board, END);
    Object.assign(sheet, keepsBoard ? {} : own, { aside: undefined });
  });
}

/** On the open board, or on one that stands in for it meanwhile. */
export function watch(ids: string, standIn?: Board): void {
  stopWatching(!standIn);
  batch(() => {
    table.value = undefined;
    selected.value = undefined;
    if (standIn) {
      const sheet = sheetOf(problem.value);
      const own = { ...sheet, past: [...sheet.past], step: END };
      borrowed.add(standIn);
      open(standIn, 0);
      sheet.aside = own;
    }
    watching.value = { problem: problem.value, ids, isFromGallery: standIn !== undefined };
    attach();
  });
  playToParting(false);
}

export function followWatching(): void {
  effect(() => {
    const [now, { replay }] = [watching.value, solved.value];
    const isLeft = tab.value !== "debug" || now?.problem !== problem.value;
    // An edit has solved the board rightly again.
    const isStale = replay !== shown.peek()?.wrong;
    if (now && (isLeft || isStale)) untracked(isLeft ? stopWatching : attach);
  });
  pauseAt(() => shown.value?.parting.step);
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
