// Opening, editing and undoing inputs, and moving between problems, methods and tabs.
import { END, type Input, type Method, type Problem, sameInput, type Tab, TYPED } from "../engine";
import { backToTable, leave, leaveOther, startRound } from "./modes";
import {
  type Entry,
  isAside,
  isHidden,
  problemOf,
  type Shown,
  standsIn,
  type View,
  type Work,
  withView,
} from "./shown";

const MAX_UNDOS = 200;
const MAX_UNDO_BYTES = 32 << 20;

/** What storage holds of a problem, or if it `isFresh`, the opening example. */
export type Stored = Work & { isFresh?: boolean };

const workOf = ({ entry, past, future, method, step }: Work): Work => ({ entry, past, future, method, step });

const bytesOf = ({ cells, lists }: Input): number => lists.reduce((sum, list) => sum + list.byteLength, cells.length);

function remembering({ past, entry }: Work): Entry[] {
  const kept = [...past, entry].slice(-MAX_UNDOS);
  let bytes = kept.reduce((sum, { input }) => sum + bytesOf(input), 0);
  while (bytes > MAX_UNDO_BYTES) bytes -= bytesOf((kept.shift() as Entry).input);
  return kept;
}

function owning(shown: Shown, entry: Entry | undefined): Shown {
  if (!entry?.isOwn || standsIn(shown)) return shown;
  return { ...shown, own: { ...shown.own, [entry.input.problem]: entry } };
}

/** The other tabs are about the finished table, but it would show a hidden answer, and a round starts from nothing. */
function usualStep(view: View): number {
  return (view.tab === "routes" || view.tab === "debug") && !isHidden(view) ? END : 0;
}

/** Shelves the open problem's work, and takes up another's. `stored` is its work if it has none on the shelf yet. */
function takeUp(from: Shown, problem: Problem, stored: Stored): Shown {
  const shown = leaveOther(from);
  const round = shown.view.exercise && shown.view;
  const plain = backToTable(shown);
  if (problem === problemOf(plain.view)) return plain;
  const shelved = { ...workOf(plain.view), round };
  const shelves = standsIn(plain) ? plain.shelves : { ...plain.shelves, [problemOf(shelved)]: shelved };
  const next = withView(
    { ...plain, shelves },
    { ...workOf(plain.shelves[problem] ?? stored), cell: undefined, rule: undefined },
  );
  return next.own[problem] ? next : owning(next, stored.entry);
}

/** Keeps the method, and with it the step if that is the method's. A round that waits there goes on. */
export function switchProblem(shown: Shown, problem: Problem, stored: Stored): Shown {
  const { method } = shown.view;
  const round = shown.shelves[problem]?.round;
  const next = takeUp(shown, problem, stored);
  const { view } = next;
  if (round?.exercise) return startRound(next, round.entry, round.exercise);
  const keepsStep = view.method === method && view.tab !== "routes" && !isHidden(view);
  return withView(next, { method, step: keepsStep ? view.step : usualStep(view) });
}

/** Opens an input of any problem. Undo returns to that problem's last one. */
export function openEntry(
  shown: Shown,
  entry: Entry,
  stored: Stored,
  step?: number,
  method = shown.view.method,
): Shown {
  const next = takeUp(shown, entry.input.problem, stored);
  const { view } = next;
  // An opening example that was never shown is nothing to go back to.
  const isUnseen = view.entry === stored.entry && stored.isFresh;
  const history = isUnseen || sameInput(view.entry.input, entry.input) ? {} : { past: remembering(view), future: [] };
  return owning(withView(next, { ...history, entry, method, step: step ?? usualStep(view), cell: undefined }), entry);
}

/** Leaves another table, but stays on its input. */
export function keepInput(shown: Shown): Shown {
  const { entry } = shown.view;
  const plain = leave(shown, "source");
  return plain.view.entry === entry ? plain : openEntry(plain, entry, plain.view);
}

/** A mistake is replayed on each new input. A learner's table belongs to the one that it was made for. */
function forEditing(shown: Shown): Shown {
  return shown.view.source?.kind === "mistake" ? shown : leave(shown, "source");
}

/** An edit that `joins` the last shares its undo. */
export function editEntry(shown: Shown, input: Input, joins: boolean): Shown {
  const { exercise, isOther, path } = shown.view;
  if (exercise || isOther || path || sameInput(shown.view.entry.input, input)) return shown;
  const next = forEditing(shown);
  // A typed recurrence is too much work to lose, so editing someone else's does not replace the visitor's.
  const entry = { input, isOwn: input.problem !== TYPED || next.view.entry.isOwn };
  return owning(withView(next, { entry, ...(!joins && { past: remembering(next.view), future: [] }) }), entry);
}

const hasSameNumbers = (one: Input, other: Input): boolean =>
  one.lists.every((list, which) => list.every((number, at) => number === other.lists[which]?.[at]));

/** Another judge is no edit, unless it has no place for one of the numbers. The input stays whose it was, with its expected answer. */
export function rejudge(shown: Shown, input: Input): Shown {
  if (shown.view.exercise) return shown;
  const next = forEditing(shown);
  const entry = { ...next.view.entry, input };
  const history = hasSameNumbers(input, next.view.entry.input) ? {} : { past: remembering(next.view), future: [] };
  return owning(withView(next, { ...history, entry }), entry);
}

export function undoEdit(shown: Shown): Shown {
  const next = forEditing(shown);
  const { entry, past, future } = next.view;
  const earlier = past.at(-1);
  if (!earlier) return shown;
  // Undoing every edit of a link's input makes the one before it the visitor's own again.
  const own = past.findLast(({ isOwn }) => isOwn);
  return owning(withView(next, { entry: earlier, past: past.slice(0, -1), future: [...future, entry] }), own);
}

export function redoEdit(shown: Shown): Shown {
  const next = forEditing(shown);
  const { entry, past, future } = next.view;
  const later = future.at(-1);
  if (!later) return shown;
  return owning(withView(next, { entry: later, past: [...past, entry], future: future.slice(0, -1) }), later);
}

/** A finished search is there to be compared with the finished table. */
export function switchMethod(shown: Shown, method: Method, isFinished: boolean): Shown {
  const compares = method === "table" && isFinished && !isHidden(shown.view);
  return withView(shown, { method, step: compares ? END : 0 });
}

function switchTable(shown: Shown, tab: View["tab"]): Shown {
  if (tab === shown.view.tab || shown.view.exercise) return shown;
  const plain = leave(shown, "source");
  const { entry, method, step, leftInLearn } = plain.view;
  if (tab === "learn") return withView(plain, { tab, ...(leftInLearn?.entry === entry && leftInLearn) });
  const left = plain.view.tab === "learn" ? { entry, method, step } : leftInLearn;
  const finished = usualStep({ ...plain.view, tab });
  return withView(plain, { tab, leftInLearn: left, step: finished || (method === "table" ? step : 0) });
}

/** Teach lies over any tab, so that what was there can be presented. A round keeps its own tab. */
export function switchTab(from: Shown, tab: Tab): Shown {
  const keepsOther = tab === "debug" || (tab === "teach" && from.view.source !== undefined);
  const shown = keepsOther ? from : leaveOther(from);
  if (tab === "teach") return withView(shown, { aside: tab });
  const next = switchTable(shown, isAside(tab) ? "learn" : tab);
  const aside = isAside(tab) ? tab : undefined;
  return next.view.aside === aside ? next : withView(next, { aside });
}
