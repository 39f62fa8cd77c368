// What the visitor can do to what is shown: each is a function of `www/model`, with the player stopped or started.
import { batch, signal } from "@preact/signals";
import {
  attempt,
  END,
  type Exercise,
  editInput,
  type Input,
  type Method,
  type Problem,
  readText,
  type Scene,
  sameInput,
  type Tab,
  TYPED,
  withSolve,
} from "../engine";
import { fillScreen, isNarrow, reducedMotion } from "../media";
import * as modes from "../model/modes";
import {
  type Mode,
  mayPlayByItself,
  type Place,
  type Presentation,
  type Shown,
  type Source,
  withView,
} from "../model/shown";
import * as work from "../model/work";
import { loadProblems } from "../problems";
import { prefer, preferences } from "../storage/preferences";
import { storedRule } from "../storage/recurrences";
import { keepingPlace, play, settle } from "./playback";
import { storedWork } from "./saving";
import {
  answerHidden,
  changeView,
  done,
  entry,
  exactAnswer,
  exercise,
  info,
  input,
  isFinished,
  isOther,
  page,
  place,
  presentation,
  problem,
  rule,
  shown,
  solved,
  tab,
  update,
} from "./store";
import { chosenTool, dropStaleNotice, NOT_LOADED, type Notice, notice, openDialog, refuse } from "./ui";

export const INTRODUCTION = "intro";
/** For a teacher who wants to build on it. */
export const lastLesson = signal<Scene[]>();

/** Goes to another view. With `plays`, a table that stands at its start then plays, where it may. */
export function goToView(change: (shown: Shown) => Shown, plays = false): void {
  batch(() => {
    const before = shown.peek()?.view.entry;
    settle();
    update(change);
    if (entry.value !== before) notice.value = undefined;
    if (plays && done.value === 0 && mayPlayByItself(shown.value.view) && !reducedMotion.value) play();
  });
}

let latestRequest = 0;

/** Runs at once if the problems' folders have been fetched, and else when they are, unless a later request came first. */
export function withProblems(problems: Problem[], run: () => void): void {
  const request = ++latestRequest;
  const loading = loadProblems(problems);
  if (!loading) {
    run();
    return;
  }
  loading.then(
    () => request === latestRequest && run(),
    () => {
      notice.value = NOT_LOADED;
    },
  );
}

export function switchTo(target: Problem, judge?: string): void {
  withProblems([target], () => {
    const stored = storedWork(target);
    const keepsItsStep =
      (shown.value.shelves[target] ?? (stored.isFresh ? undefined : stored))?.method === solved.value.method;
    if (isOther.value) goToView((now) => work.switchTab(modes.leaveOther(now), "debug"));
    const writesRecurrence = rule.value !== undefined || (problem.value === TYPED && place.value === "debug");
    if (target !== problem.value) {
      goToView((now) => work.switchProblem(now, target, stored), !keepsItsStep);
      if (writesRecurrence && target !== TYPED) showRule(storedRule(target));
    }
    if (judge && judge !== input.value.judge) chooseJudge(judge);
  });
}

/** Turns My code to a recurrence on the open input, or with none, to the program. */
export function showRule(text: string | undefined): void {
  goToView((now) => withView(modes.leave(now, "source"), { rule: text, step: END, cell: undefined }));
}

export function editRule(text: string): void {
  applyEdit((now) => withView(now, { rule: text }));
}

/** The visitor's own recurrence, with no problem, in My code. */
export function openTyped(): void {
  withProblems([TYPED], () => {
    switchTo(TYPED);
    goToPlace("debug");
    changeView({ step: END });
  });
}

interface Opening {
  /** With none, it plays. */
  step?: number;
  method?: Method;
  expected?: string;
  isOwn?: boolean;
}

/** Its problem's folder must have been fetched. */
export function openInput(opened: Input, { step, method, expected, isOwn = true }: Opening = {}): void {
  const wanted = step === END && answerHidden.value ? 0 : step;
  const change = (now: Shown): Shown =>
    work.openEntry(now, { input: opened, expected, isOwn }, storedWork(opened.problem), wanted, method);
  goToView(change, step === undefined);
}

function applyEdit(change: (shown: Shown) => Shown): boolean {
  const next = change(shown.value);
  if (next === shown.value) return false;
  batch(() => keepingPlace(() => update(() => next, true)));
  return true;
}

/** Shows an edited input, and says whether it differed. One that `joins` the last shares its undo. */
export const changeInput = (edited: Input, joins: boolean): boolean =>
  applyEdit((now) => work.editEntry(now, edited, joins));

function changeJudge(judge: string): void {
  const judged = attempt(() => editInput(input.value, { judge }), refuse);
  if (judged) applyEdit((now) => work.rejudge(now, judged));
}

/** An example that the new judge would not send gives way to one that it would. The visitor's own input stays. */
export function chooseJudge(judge: string): void {
  dropStaleNotice();
  changeJudge(judge);
  if (exercise.value || !solved.value.breach) return;
  const examples = info.value.examples.map(([, text]) => editInput(readText(problem.value, text).input, { judge }));
  if (!examples.some((example) => sameInput(example, input.value))) return;
  const fitting = examples.find((example) => withSolve(example, ({ breach }) => !breach));
  if (fitting) openInput(fitting);
}

export function countFrom(first: 0 | 1): void {
  prefer({ countsFrom: { ...preferences.value.countsFrom, [problem.value]: first } });
}

/** Takes back the edits since then, as if they had not been made. */
export function retractTo(earlier: Shown): void {
  applyEdit(() => earlier);
}

export function undo(): void {
  if (applyEdit(work.undoEdit)) dropStaleNotice();
}

export function redo(): void {
  if (applyEdit(work.redoEdit)) dropStaleNotice();
}

export function solveBy(method: Method): void {
  if (method !== solved.value.method) goToView((now) => work.switchMethod(now, method, isFinished.value), true);
}

export function openTab(next: Tab): void {
  if (next === page.value) return;
  chosenTool.value = undefined;
  goToView((now) => work.switchTab(now, next));
}

/** For a click, which on a phone also brings the tab into sight. */
export function turnTo(next: Tab): void {
  if (exercise.value && next !== "practice" && next !== "teach") {
    const stopAndTurn = (): void => {
      leaveMode("round");
      notice.value = undefined;
      turnTo(next);
    };
    const actions: Notice["actions"] = [{ label: (words) => words.stopRound, run: stopAndTurn }];
    notice.value = { isRefusal: false, text: (words) => words.inRound, actions };
    return;
  }
  openTab(next);
  if (!isNarrow.value || (page.value === "practice" && exercise.value)) return;
  const behavior = reducedMotion.value ? "auto" : "smooth";
  // Once what stands above it has been drawn anew.
  requestAnimationFrame(() => document.querySelector(".tab-card")?.scrollIntoView({ behavior }));
}

/** Learn opens on the tab that Teach lay over. */
export function goToPlace(next: Place): void {
  if (next !== "learn") turnTo(next);
  else if (place.value !== "learn") openTab(tab.value === "debug" ? "learn" : tab.value);
}

/** Hiding stops the player, which would otherwise go on to the answer. */
export function toggleAnswer(): void {
  const change = answerHidden.value ? update : goToView;
  change((now) => modes.toggleHidden(now, isFinished.value));
}

export const leaveMode = (kind: Mode["kind"]): void => goToView((now) => modes.leave(now, kind));

export function openRound(on: Input, set: Exercise): void {
  goToView((now) => modes.startRound(now, { input: on, isOwn: false }, set));
}

/** Another table on the open input, or on one that stands in for it meanwhile. */
export function openSource(source: Source, standIn?: Input): void {
  goToView((now) =>
    modes.showSource(standIn ? now : work.keepInput(now), source, standIn && { input: standIn, isOwn: false }),
  );
}

/** Goes back to the right table, on the input that is on show. */
export const closeSource = (): void => goToView(work.keepInput);

export const openOther = (): void => goToView(modes.startOther);

/** A lesson or a worksheet is made of the catalogue's problems, so it leaves a program that has none. */
export function teachProblem(maker: "lesson" | "worksheet"): void {
  if (isOther.value) goToView((now) => work.switchTab(modes.leaveOther(now), "teach"));
  openDialog(maker);
}

export function present(): void {
  fillScreen();
  goToView((now) => modes.startPresent(now, isFinished.value));
  notice.value = undefined;
}

export function openLesson(lesson: string): void {
  goToView((now) => modes.startLesson(now, { asks: false, lesson }));
}

export function adjustPresentation(change: Partial<Presentation>): void {
  if (presentation.value) changeView({ presentation: { ...presentation.value, ...change } });
}

export function leavePresent(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  goToView(modes.stopPresenting);
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".surface")?.focus({ preventScroll: true }));
}

/** How the answer stands to the one that came with the input. */
export function verdict(): { kind: "agrees" | "agreesExactly" | "differs"; expected: string } | undefined {
  const { expected } = entry.value;
  if (expected === undefined || solved.value.isPending) return undefined;
  if (expected === solved.value.answer.digits) return { kind: "agrees", expected };
  return { kind: expected === exactAnswer.value?.digits ? "agreesExactly" : "differs", expected };
}
