// What the page shows, as one value. The screen and the link are both derived from it.
// Every function in this folder gives a new value and touches nothing else, so its tests need no browser.
import { isInside } from "../cells";
import {
  type Cell,
  type Exercise,
  type Input,
  type Method,
  type Panel,
  type Problem,
  type Tab,
  TYPED,
} from "../engine";

/** An input, with what came along with it. */
export interface Entry {
  input: Input;
  /** The answer that was pasted with it. An edit drops it, and undo brings it back. */
  expected?: string;
  /** Otherwise it came from a link or a gallery, and does not replace the stored input. */
  isOwn: boolean;
}

/** A table in place of the right one. */
export type Source =
  | { kind: "mistake"; ids: string; printed?: string; isFromGallery: boolean }
  | { kind: "program"; variable: number }
  | { kind: "printed" };

export interface Presentation {
  /** Beside the table while the Learn tab is open. The other tabs are their own panel. */
  panel?: Panel;
  /** Whether a step is asked before it is shown. */
  asks: boolean;
  lesson?: string;
  /** Counted from 1. */
  scene?: number;
  /** Whether the input is that scene's already. */
  isBegun?: boolean;
}

/** What a problem keeps while another is open. */
export interface Work {
  entry: Entry;
  past: Entry[];
  future: Entry[];
  method: Method;
  /** Steps done. It may be past the last step. */
  step: number;
}

/** A page that shows the table of the tab beneath it. */
export type Aside = Extract<Tab, "why" | "teach">;

export const isAside = (tab: Tab | undefined): tab is Aside => tab === "why" || tab === "teach";

export const PLACES = ["learn", "debug", "teach"] as const;
export type Place = (typeof PLACES)[number];

export interface View extends Work {
  tab: Exclude<Tab, Aside>;
  aside?: Aside;
  hidesAnswer: boolean;
  cell?: Cell;
  exercise?: Exercise;
  source?: Source;
  /** My code is open for a program whose problem we do not have. The entry then stays out of sight. */
  isOther?: boolean;
  /** In My code, a typed recurrence on the input's data, in place of a program. */
  rule?: string;
  /** The question of "Work it out with me" that is open, from 1. */
  path?: number;
  presentation?: Presentation;
  /** Where the player was when the Learn tab was left. */
  leftInLearn?: Pick<Work, "entry" | "method" | "step">;
}

export interface Mode {
  kind: "present" | "lesson" | "round" | "source" | "other" | "path";
  /** What leaving it returns to. */
  before: View;
  /** Whether its input stands in for the visitor's, so that no edit of it is kept. */
  standsIn: boolean;
}

export interface Shown {
  view: View;
  /** Those that have been entered and not left, the latest last. */
  modes: Mode[];
  /** The other problems' work, and any round that waits there. */
  shelves: Record<Problem, (Work & { round?: View }) | undefined>;
  /** For each problem, the input that storage should hold. */
  own: Record<Problem, Entry | undefined>;
  isEmbedded: boolean;
}

export const problemOf = ({ entry }: Work): Problem => entry.input.problem;
/** What is open beside the table. */
export const pageOf = ({ tab, aside, presentation }: View): Tab => (presentation ? tab : (aside ?? tab));

export const placeOf = (view: View): Place => PLACES.find((place) => place === pageOf(view)) ?? "learn";

export const isHidden = ({ hidesAnswer, exercise }: View): boolean => hidesAnswer || exercise !== undefined;
export const showsProgram = ({ source }: View): boolean => source?.kind === "program";
/** The recurrence whose table is on show in place of the problem's. */
export function shownRule(view: View): string | undefined {
  return view.tab === "debug" && !view.source && !isHidden(view) ? view.rule : undefined;
}

/** Whether the table is of the learner's own making, and its cells are not the input's. */
export const showsOwnTable = (view: View): boolean => showsProgram(view) || shownRule(view) !== undefined;

export const standsIn = ({ modes, isEmbedded }: Shown): boolean => isEmbedded || modes.some((mode) => mode.standsIn);

/** A class, or a learner who has hidden the answer, must not see the table run on to it. */
export const mayPlayByItself = (view: View): boolean =>
  view.tab === "learn" && !isHidden(view) && !view.presentation && !view.path;

export function startingWith({ entry, method, step }: Work): Shown {
  const view: View = { entry, past: [], future: [], method, step, tab: "learn", hidesAnswer: false };
  return { view, modes: [], shelves: {}, own: { [entry.input.problem]: entry }, isEmbedded: false };
}

/** Changes the view, and keeps the rules that hold for every view. */
export function withView(shown: Shown, change: Partial<View>): Shown {
  const view = { ...shown.view, ...change };
  if (view.exercise) Object.assign(view, { tab: "practice", step: 0 });
  if (view.tab === "routes" && problemOf(view) === TYPED) view.tab = "learn";
  if (view.tab !== "learn") view.method = "table";
  if (view.tab !== "learn" && view.aside === "why") view.aside = undefined;
  const hasInputsSize = !showsOwnTable(view) && problemOf(view) !== TYPED;
  if (view.cell && hasInputsSize && !isInside(view.cell, view.entry.input)) view.cell = undefined;
  return { ...shown, view };
}
