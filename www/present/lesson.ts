// Runs a lesson: opens its scenes in turn, and gives the visitor's own boards back at the end.
import { batch, computed, signal, untracked } from "@preact/signals";
import { attempt, END, type Problem, type Refusal, readLink } from "../engine";
import { follow } from "../state/address";
import { canUndo, open, sheetOf, sheets } from "../state/document";
import { done, seek } from "../state/playback";
import { hidBefore, INTRODUCTION } from "../state/presenting";
import { solved } from "../state/solved";
import { hidesAnswer, tab, warn } from "../state/ui";
import { show, showOf } from "../state/view";
import { readLesson, type Scene } from "../studyEngine";
import { dropQuestion } from "./asking";
import { introduction } from "./introduction";

const code = computed(() => show.value?.lesson);
const reading = computed((): { scenes?: Scene[]; refusal?: Refusal } => {
  const lesson = code.value;
  if (lesson === undefined || lesson === INTRODUCTION) return { scenes: lesson ? introduction() : undefined };
  let refusal: Refusal | undefined;
  const scenes = attempt(
    () => readLesson(lesson).scenes,
    (refused) => {
      refusal = refused;
    },
  );
  return { scenes, refusal };
});

export const scenes = computed(() => reading.value.scenes ?? []);
/** Counted from 0. */
export const sceneIndex = computed(() =>
  Math.max(0, Math.min(Math.floor(show.value?.scene ?? 1), scenes.value.length) - 1),
);
export const scene = computed(() => scenes.value[sceneIndex.value]);
const firstStep = computed(() => (scene.value ? (readLink(scene.value.link).step ?? 0) : 0));
/** The steps that the clicker runs through here. */
export const range = computed(() => {
  const { steps } = solved.value;
  return { first: Math.min(firstStep.value, steps), last: Math.min(scene.value?.last ?? END, steps) };
});
/** For a teacher who wants to build on it. */
export const lastLesson = signal<Scene[]>();

let own: { sheets: typeof sheets; problem: Problem; hides: boolean } | undefined;

export function goTo(index: number, atItsEnd = false): void {
  const target = scenes.value[index];
  if (!target) return;
  const link = readLink(target.link);
  batch(() => {
    follow({ ...link, step: link.step ?? 0 });
    // Undo must not lead into another scene, or to the visitor's own board.
    sheetOf(link.problem).past = [];
    canUndo.value = false;
    if (atItsEnd && !link.exercise) seek(Math.max(target.last, done.value));
    dropQuestion();
    show.value = { ...showOf(new URLSearchParams(target.link)), lesson: code.value, scene: index + 1, isBegun: true };
  });
}

/** Acts on a lesson that a link or a button has just named. */
export function begin(): void {
  const [{ scenes: all, refusal }, isBegun] = [reading.value, show.value?.isBegun];
  untracked(() => {
    if (refusal) {
      show.value = undefined;
      warn((words) => `${words.link.refused} ${words.cause(refusal.cause)}`);
    }
    if (!all) return;
    lastLesson.value = all;
    if (isBegun) return;
    const { board, method } = solved.value;
    Object.assign(sheetOf(board.problem), { step: done.value, method });
    const copies = new Map([...sheets].map(([id, sheet]) => [id, { ...sheet, past: [...sheet.past] }]));
    own ??= { sheets: copies, problem: board.problem, hides: hidesAnswer.value };
    goTo(sceneIndex.value);
  });
}

export function leave(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  batch(() => {
    if (code.value !== undefined) giveBack();
    else hidesAnswer.value = hidBefore.value;
    dropQuestion();
    show.value = undefined;
  });
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".surface")?.focus({ preventScroll: true }));
}

/** After a reload nothing was set aside, and storage has the boards. */
function giveBack(): void {
  sheets.clear();
  for (const [id, sheet] of own?.sheets ?? []) sheets.set(id, sheet);
  const { board, step, method } = sheetOf(own?.problem ?? readLink("").problem);
  tab.value = "learn";
  open(board, step ?? 0, method ?? "table");
  hidesAnswer.value = own?.hides ?? false;
  own = undefined;
}
