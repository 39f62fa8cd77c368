// From a link's keys to what is shown, and back. The engine turns keys into text; `docs/links.md` lists them.

import { END, type Keys, TYPED } from "../engine";
import { leaveDownTo, presentAsItIs, showScene, startLesson, startOther, startPath, startRound } from "./modes";
import { type Entry, isAside, type Presentation, pageOf, type Shown, type View, withView } from "./shown";
import type { Stored } from "./work";
import { openEntry, switchProblem } from "./work";

export function presentationOf({ panel, ask, lesson, scene, present, embed }: Keys): Presentation | undefined {
  if (embed || (!present && lesson === undefined)) return undefined;
  return { panel, asks: ask, lesson, scene };
}

function tabOf(keys: Keys): Pick<View, "tab" | "aside" | "rule"> {
  const { program, embed, problem, tab = (program ?? keys.rule) === undefined ? "learn" : "debug" } = keys;
  // On its own, a recurrence is the input itself.
  const rule = problem === TYPED ? undefined : keys.rule;
  if (embed) return { tab: rule === undefined ? "learn" : "debug", aside: undefined, rule };
  return isAside(tab) ? { tab: "learn", aside: tab, rule } : { tab, aside: undefined, rule };
}

export function viewOfKeys(keys: Keys, entry: Entry): View {
  const { method = "table", step = 0, hide, cell, exercise } = keys;
  const presentation = presentationOf(keys);
  const isBegun = keys.scene !== undefined;
  return {
    entry,
    past: [],
    future: [],
    method,
    step,
    ...tabOf(keys),
    isOther: keys.isOther,
    cell,
    exercise,
    hidesAnswer: hide,
    presentation: presentation && { ...presentation, isBegun },
  };
}

/** `entry` is the link's input, or the visitor's own if it has none. `stored` is the visitor's work on that problem. */
export function followLink(shown: Shown, keys: Keys, entry: Entry, stored: Stored, hasInput: boolean): Shown {
  const presentation = presentationOf(keys);
  const plain = { ...leaveDownTo(shown, 0), isEmbedded: keys.embed };
  if (keys.isOther && !keys.embed) return startOther(plain);
  if (keys.path && !keys.embed && entry.input.problem !== TYPED) {
    return startPath(switchProblem(plain, entry.input.problem, stored), keys.path, keys.present);
  }
  if (presentation?.lesson !== undefined) {
    const lesson = startLesson(plain, presentation);
    // The address of a lesson under way holds the scene as it was left.
    return hasInput && keys.scene ? showScene(lesson, viewOfKeys(keys, entry)) : lesson;
  }
  const exercise = keys.embed ? undefined : keys.exercise;
  let next = withView(plain, { ...tabOf(keys), hidesAnswer: keys.hide });
  if (exercise) {
    next = startRound(switchProblem(next, entry.input.problem, stored), entry, exercise);
  } else {
    next = openEntry(next, entry, stored, keys.step ?? (presentation && 0), keys.method ?? "table");
    next = withView(next, { cell: keys.cell, rule: tabOf(keys).rule });
  }
  return presentation ? presentAsItIs(next, presentation) : next;
}

/** All but the input's code. */
export function keysOfEntry({ input, expected }: Entry): Partial<Keys> {
  const isModulusOff = input.judgesModulus !== undefined && !input.modulus;
  const judge = input.isJudgeChosen ? input.judge : undefined;
  return { problem: input.problem, judge, modulus: isModulusOff ? false : undefined, expected };
}

export function keysOfView(view: View): Partial<Keys> {
  if (view.isOther) return { isOther: true, tab: "debug" };
  if (view.path)
    return { problem: view.entry.input.problem, path: view.path, present: view.presentation !== undefined };
  const { entry, method, step, exercise, cell, hidesAnswer, presentation } = view;
  const { panel, asks, lesson, scene } = presentation ?? {};
  return {
    ...keysOfEntry(entry),
    rule: view.tab === "debug" ? view.rule : undefined,
    ...{ method, step, tab: pageOf(view), exercise, cell: exercise ? undefined : cell, hide: hidesAnswer },
    ...{ present: presentation !== undefined, panel, ask: asks, lesson, scene },
  };
}

/** For someone else. It leaves Teach and Present behind, and where it hides the answer, it holds nothing that shows it. */
export function keysToShare(view: View, hidesAnswer: boolean): Partial<Keys> {
  const keys = keysOfView({
    ...view,
    hidesAnswer,
    presentation: undefined,
    aside: view.aside === "why" ? "why" : undefined,
  });
  if (!hidesAnswer && !view.exercise) return keys;
  return { ...keys, expected: undefined, step: view.step === END ? 0 : view.step };
}
