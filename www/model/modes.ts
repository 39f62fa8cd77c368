// Present, a lesson, a round, a guided path, another table and a program with no problem are all entered and left in the same way.
import { END, type Exercise } from "../engine";
import {
  type Entry,
  isHidden,
  type Mode,
  type Presentation,
  type Shown,
  type Source,
  showsOwnTable,
  type View,
  withView,
} from "./shown";

function enter(shown: Shown, kind: Mode["kind"], change: Partial<View>, standsIn: boolean): Shown {
  return withView({ ...shown, modes: [...shown.modes, { kind, before: shown.view, standsIn }] }, change);
}

/** What was there before. Only edits of the visitor's own input outlast a mode. */
function restored({ before, standsIn }: Mode, now: View): View {
  if (standsIn) return before;
  const { entry, past, future } = now;
  if (entry === before.entry) return { ...before, past, future };
  const keepsStep = !now.source && (before.tab === "learn" || now.method === "table");
  const step = keepsStep ? now.step : isHidden(before) ? 0 : END;
  return { ...before, entry, past, future, method: now.method, step, cell: undefined };
}

/** Leaves modes until so many remain. */
export function leaveDownTo(shown: Shown, count: number): Shown {
  const view = shown.modes.slice(count).reduceRight((now, mode) => restored(mode, now), shown.view);
  return view === shown.view ? shown : withView({ ...shown, modes: shown.modes.slice(0, count), view }, {});
}

/** Leaves the latest mode of this kind, if there is one, and all that were entered from it. */
export function leave(shown: Shown, kind: Mode["kind"]): Shown {
  const at = shown.modes.findLastIndex((mode) => mode.kind === kind);
  return at < 0 ? shown : leaveDownTo(shown, at);
}

/** Leaves a round, a path or another table that is on show. */
export function backToTable(shown: Shown): Shown {
  const kind = shown.modes.at(-1)?.kind;
  return kind === "round" || kind === "source" || kind === "path" ? leave(shown, kind) : shown;
}

const standIn = (entry: Entry): Partial<View> => ({ entry, past: [], future: [], cell: undefined });

export const leaveOther = (shown: Shown): Shown => (shown.view.isOther ? leave(shown, "other") : shown);

export function startOther(shown: Shown): Shown {
  const plain = leave(stopPresenting(shown), "source");
  const change = {
    isOther: true,
    tab: "debug" as const,
    aside: undefined,
    hidesAnswer: false,
    exercise: undefined,
    rule: undefined,
  };
  return plain.view.isOther
    ? withView(plain, change)
    : enter(plain, "other", { ...standIn(plain.view.entry), ...change }, true);
}

export function startRound(shown: Shown, entry: Entry, exercise: Exercise): Shown {
  return enter(withView(backToTable(shown), { tab: "practice" }), "round", { ...standIn(entry), exercise }, true);
}

/** The path brings its own input, once it has been fetched. */
export function startPath(shown: Shown, path: number, isPresented: boolean): Shown {
  const plain = leaveDownTo(shown, 0);
  const cleared = { aside: undefined, rule: undefined, hidesAnswer: false, method: "table" as const, step: 0 };
  const presentation = isPresented ? { asks: false } : undefined;
  return enter(plain, "path", { ...standIn(plain.view.entry), ...cleared, tab: "learn", path, presentation }, true);
}

/** On the open input, or on one that stands in for it meanwhile. Any other table would give a hidden answer away. */
export function showSource(shown: Shown, source: Source, entry?: Entry): Shown {
  if (isHidden(shown.view)) return shown;
  const change = { ...(entry && standIn(entry)), source, cell: undefined, step: source.kind === "printed" ? END : 0 };
  return enter(backToTable(shown), "source", change, entry !== undefined);
}

/** A finished table would give the answer away, so hiding rewinds it. */
export function toggleHidden(shown: Shown, isFinished: boolean): Shown {
  if (shown.view.isOther) return shown;
  const plain = leave(shown, "source");
  const { hidesAnswer, step } = plain.view;
  if (hidesAnswer) return withView(plain, { hidesAnswer: false });
  const rewinds = step === END || (isFinished && plain === shown);
  return withView(plain, { hidesAnswer: true, step: rewinds ? 0 : step, leftInLearn: undefined });
}

/** Makes a change beneath a round, which goes on. */
function underRound(shown: Shown, change: (shown: Shown) => Shown): Shown {
  const { entry, exercise } = shown.view;
  const changed = change(backToTable(shown));
  return exercise ? startRound(changed, entry, exercise) : changed;
}

/** As a link asks for it: the view stays as it is. */
export function presentAsItIs(shown: Shown, presentation: Presentation): Shown {
  return underRound(shown, (plain) => enter(plain, "present", { presentation }, false));
}

/** A finished table would give the answer away, so it is hidden and rewound, unless its solutions are the subject. */
export function startPresent(shown: Shown, isFinished: boolean): Shown {
  if (showsOwnTable(shown.view)) return enter(shown, "present", { presentation: { asks: false }, step: 0 }, false);
  return underRound(shown, (plain) => {
    const { tab, hidesAnswer, step, cell } = plain.view;
    const showsSolutions = tab === "routes" && !hidesAnswer;
    const change: Partial<View> = {
      presentation: { asks: false },
      tab: tab === "debug" ? "learn" : tab,
      hidesAnswer: !showsSolutions,
      step: (isFinished || tab === "debug") && !showsSolutions ? 0 : step,
      cell: showsSolutions ? cell : undefined,
      // Or a panel of Learn would return to the finished table.
      leftInLearn: undefined,
    };
    return enter(plain, "present", change, false);
  });
}

/** Until its first scene opens, nothing is given away. */
export function startLesson(shown: Shown, presentation: Presentation): Shown {
  const change = {
    presentation,
    hidesAnswer: true,
    step: 0,
    exercise: undefined,
    source: undefined,
    isOther: false,
    path: undefined,
    tab: "learn" as const,
  };
  return enter(leave(leave(shown, "source"), "lesson"), "lesson", change, true);
}

/** Puts a scene's view in place of the lesson's last. */
export function showScene(shown: Shown, { exercise, ...scene }: View): Shown {
  const inLesson = leaveDownTo(shown, shown.modes.findLastIndex((mode) => mode.kind === "lesson") + 1);
  const next = withView({ ...inLesson, view: scene }, {});
  return exercise ? startRound(next, scene.entry, exercise) : next;
}

/** Leaves a lesson, or else Present. A round outlasts Present. */
export function stopPresenting(shown: Shown): Shown {
  if (shown.view.path) return leave(shown, "path");
  if (shown.view.presentation?.lesson !== undefined) return leave(shown, "lesson");
  if (!shown.view.presentation) return shown;
  return underRound(shown, (plain) => leave(plain, "present"));
}
