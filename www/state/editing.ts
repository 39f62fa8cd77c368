// Turns strokes and typed digits into edits, one undo for each gesture.

import { signal } from "@preact/signals";
import { inputAt } from "../cells";
import { attempt, type Cell, type Edit, editInput, type Input, type Refusal } from "../engine";
import type { Shown } from "../model/shown";
import { changeInput, retractTo } from "./actions";
import { info, isPainted, input as open, selected, shown, solved } from "./store";
import { dropStaleNotice, refuse } from "./ui";

const TYPING_PAUSE_MS = 2000;

/** A stroke fixes its value when it starts, so that it either paints or erases. */
export const stroke = signal<{ value: number; last?: Cell; changed: boolean; before: Shown }>();
let typing: { cell: Cell; input: Input; at: number; changed: boolean; before: Shown } | undefined;

interface EditOptions {
  /** Whether it shares the last change's undo. */
  joins?: boolean;
  /** The input to apply it to, if not the open one. */
  base?: Input;
  onRefusal?: (refusal: Refusal) => void;
}

/** Says whether the input changed. */
export function edit(what: Edit, { joins = false, base = open.value, onRefusal = refuse }: EditOptions = {}): boolean {
  const input = attempt(() => editInput(base, what), onRefusal);
  // On a phone a notice stands above the board, which must not move during a stroke.
  if (input && !stroke.value) dropStaleNotice();
  return input !== undefined && changeInput(input, joins);
}

function set(cell: Cell, value: number, joins = false): boolean {
  return edit({ paint: { from: cell, to: cell, value } }, { joins });
}

export function startStroke(cell: Cell): void {
  stroke.value = { value: 1 - inputAt(solved.value.input, cell), last: cell, changed: false, before: shown.value };
  extendStroke(cell);
}

/** With no cell, the pointer is off the board, and no line is drawn to where it comes back. */
export function extendStroke(cell: Cell | undefined): void {
  if (!stroke.value) return;
  const { value, last, changed } = stroke.value;
  const painted = cell !== undefined && edit({ paint: { from: last ?? cell, to: cell, value } }, { joins: changed });
  stroke.value = { ...stroke.value, last: cell, changed: changed || painted };
}

export function endStroke(): void {
  if (stroke.value) dropStaleNotice();
  stroke.value = undefined;
}

/** For a touch that turns out to be a pinch. */
export function cancelStroke(): void {
  if (stroke.value?.changed) retractTo(stroke.value.before);
  stroke.value = undefined;
}

export function toggleSelected(): void {
  const cell = selected.value;
  if (cell && isPainted.value) set(cell, 1 - inputAt(solved.value.input, cell));
}

/** Where a cell can hold more than 9, digits typed in quick succession make one number. */
export function typeDigit(digit: number): void {
  const cell = selected.value;
  if (!cell || !info.value.grid) return;
  const { input } = solved.value;
  const isSameNumber =
    (info.value.grid?.maxValue ?? 0) > 9 &&
    typing?.cell === cell &&
    typing.input === input &&
    performance.now() - typing.at < TYPING_PAUSE_MS;
  const value = isSameNumber ? inputAt(input, cell) * 10 + digit : digit;
  const joins = isSameNumber && typing?.changed === true;
  const before = isSameNumber && typing ? typing.before : shown.value;
  const changed = set(cell, value, joins) || joins;
  const isAccepted = inputAt(solved.value.input, cell) === value;
  // The first digits of a number that is refused were never meant by themselves.
  if (!isAccepted && joins) retractTo(before);
  typing = isAccepted ? { cell, input: solved.value.input, at: performance.now(), changed, before } : undefined;
}

export function eraseDigit(): void {
  const cell = selected.value;
  if (!cell || !info.value.grid) return;
  const before = shown.value;
  const changed = set(cell, Math.floor(inputAt(solved.value.input, cell) / 10));
  typing = { cell, input: solved.value.input, at: performance.now(), changed, before };
}
