// The one owner of what is shown. Everything else reads it through these signals and changes it through `update`.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { isInside } from "../cells";
import type { Table } from "../drawing/scene";
import { type Axis, about, type Cell, type Solved, TYPED } from "../engine";
import { isHidden, pageOf, placeOf, type Shown, shownRule, showsOwnTable, type View, withView } from "../model/shown";
import { tableViewOf, viewOf } from "../problems";
import { preferences } from "../storage/preferences";
import { type Follows, solve, solveTyped, stopSolving } from "./solving";

/** Both are set before anything is drawn. */
const state = signal<Shown>() as Signal<Shown>;
const table = signal<Table>() as Signal<Table>;

export const shown: ReadonlySignal<Shown> = state;

const chosenFirstIndex = computed(() =>
  // A path's recurrence has its own indices.
  path.value ? undefined : preferences.value.countsFrom[table.value.input.problem],
);

/** An axis whose index is a position can be counted from 0 or from 1. One whose index is a quantity cannot. */
const positionAxis = ({ rowAxis, colAxis, outline }: Solved): Axis | undefined =>
  (outline === "line" ? [colAxis] : [colAxis, rowAxis]).find((axis) => !axis.isQuantity);

/** The table that the view calls for, counted as the visitor wants it. */
export const solved = computed((): Table => {
  const [own, first] = [table.value, chosenFirstIndex.value];
  if (first === undefined) return own;
  const counted = (axis: Axis): Axis => (axis.isQuantity ? axis : { ...axis, first });
  return { ...own, rowAxis: counted(own.rowAxis), colAxis: counted(own.colAxis) };
});

export const firstIndex = computed(() => positionAxis(solved.value)?.first);
export const listingsFirstIndex = computed(() => positionAxis(table.value)?.first);

const fromView = <T>(pick: (view: View) => T): ReadonlySignal<T> => computed(() => pick(state.value.view));

export const entry = fromView((view) => view.entry);
export const input = fromView((view) => view.entry.input);
export const problem = fromView((view) => view.entry.input.problem);
export const tab = fromView((view) => view.tab);
export const page = fromView(pageOf);
export const place = fromView(placeOf);
export const selected = fromView((view) => view.cell);
/** Set for the length of a practice round, which locks the input and the player. */
export const exercise = fromView((view) => view.exercise);
export const tableSource = fromView((view) => view.source);
/** Whether the table is a learner's program's or recurrence's, whose cells are not the input's. */
export const isOwnTable = fromView(showsOwnTable);
export const rule = fromView((view) => view.rule);
export const path = fromView((view) => view.path);
/** Whether the learner is being asked about the table, and so can neither edit nor play it. */
export const isAsked = fromView((view) => view.exercise !== undefined || view.path !== undefined);
export const isOther = fromView((view) => view.isOther === true);
export const presentation = fromView((view) => view.presentation);
export const isPresenting = fromView((view) => view.presentation !== undefined);
export const hidesAnswer = fromView((view) => view.hidesAnswer);
export const answerHidden = fromView(isHidden);
export const canUndo = fromView((view) => view.past.length > 0);
export const canRedo = fromView((view) => view.future.length > 0);
export const isEmbedded = computed(() => state.value?.isEmbedded ?? false);
/** How many steps are done. */
export const done = computed(() => Math.min(state.value.view.step, table.value.steps));
export const isFinished = computed(
  () => done.value === table.value.steps && (!table.value.isPending || state.value.view.step > 0),
);

export const isTyped = computed(() => table.value.input.problem === TYPED);
export const info = computed(() => about(problem.value));
export const problemView = computed(() => viewOf(problem.value));
export const tableView = computed(() => tableViewOf(table.value));
export const hasObstacles = computed(() => info.value.grid?.hasObstacles ?? false);
export const isPainted = computed(() => hasObstacles.value || problemView.value.isPainted === true);
/** Whether the input is edited cell by cell, rather than in fields and on labels. */
export const hasCellInputs = computed(
  () => !isOwnTable.value && (info.value.grid !== undefined || info.value.numberCells !== undefined),
);
/** Whether an entry keeps the best of its terms, rather than their sum. */
export const chooses = computed(() => table.value.combine === "max" || table.value.combine === "min");
/** The count behind the answer, where the modulus has cut it down. */
export const exactAnswer = computed(() => table.value.replay.exactAnswer());

export const hovered = signal<Cell>();
export const editedAt = signal(Number.NEGATIVE_INFINITY);

/** Gives the table for a view's `source`, and frees the last that it gave. My code brings it along. */
let tableOfSource: (view: View) => Table | undefined = () => undefined;
let isOtherTable = false;

export function provideSources(provider: typeof tableOfSource): void {
  tableOfSource = provider;
}

/** A typed recurrence's table has a size of its own, which may leave the selection outside it. */
function dropLostCell(): void {
  const [{ cell }, now] = [state.peek().view, table.peek()];
  if (cell && !now.isPending && !isInside(cell, now)) state.value = withView(state.peek(), { cell: undefined });
}

function showTable(finished: Solved): void {
  batch(() => {
    table.value = finished;
    dropLostCell();
  });
}

function tableFor(view: View, before: View | undefined, isEdit: boolean): Solved {
  const { input } = view.entry;
  const [text, textBefore] = [shownRule(view), before && shownRule(before)];
  const isSameInput = before?.entry.input === input && before.source === view.source && text === textBefore;
  if (isSameInput && before.method === view.method) return table.value;
  const [other, wasOther] = [tableOfSource(view), isOtherTable];
  isOtherTable = other !== undefined;
  if (other) {
    stopSolving();
    return other;
  }
  if (text !== undefined || input.problem === TYPED) return solveTyped(input, text, view.method, isEdit, showTable);
  let follows: Follows = "nothing";
  if (isSameInput && !wasOther) follows = "method";
  else if (isEdit && !wasOther && before?.method === view.method) follows = "edit";
  return solve(input, view.method, follows, showTable);
}

/** After an edit, the new table knows which values changed. */
export function update(change: (shown: Shown) => Shown, isEdit = false): void {
  const before = state.peek();
  const next = change(before);
  if (next === before) return;
  batch(() => {
    table.value = tableFor(next.view, before?.view, isEdit);
    state.value = next;
    dropLostCell();
    if (next.view.source !== before?.view.source) hovered.value = undefined;
    if (next.view.entry.input === before?.view.entry.input && next.view.rule === before.view.rule) return;
    editedAt.value = isEdit ? performance.now() : Number.NEGATIVE_INFINITY;
    if (!isEdit || (hovered.value && !isInside(hovered.value, next.view.entry.input))) hovered.value = undefined;
  });
}

export function changeView(change: Partial<View>): void {
  update((now) => withView(now, change));
}

export function select(cell: Cell | undefined): void {
  if (cell !== selected.peek()) changeView({ cell });
}
