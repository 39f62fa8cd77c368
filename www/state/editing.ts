// Turns strokes and typed digits into edits, one undo for each gesture.
import { signal } from "@preact/signals";
import { attempt, type Board, type Cell, type Edit, editBoard, type Refusal } from "../engine";
import { change, retract } from "./document";
import { info, solved } from "./solved";
import { dropStaleNotice, refuse, selected } from "./ui";

const TYPING_PAUSE_MS = 2000;

/** A stroke fixes its value when it starts, so that it either paints or erases. */
export const stroke = signal<{ value: number; last?: Cell; changed: boolean }>();
let typing: { cell: Cell; board: Board; at: number; changed: boolean } | undefined;

export function inputAt({ cells, cols }: Board, { row, col }: Cell): number {
  return cells[row * cols + col] ?? 0;
}

interface EditOptions {
  /** Whether it shares the last change's undo. */
  joins?: boolean;
  /** The board to apply it to, if not the open one. */
  base?: Board;
  onRefusal?: (refusal: Refusal) => void;
}

/** Says whether the board changed. */
export function edit(
  what: Edit,
  { joins = false, base = solved.value.board, onRefusal = refuse }: EditOptions = {},
): boolean {
  const board = attempt(() => editBoard(base, what), onRefusal);
  // On a phone a notice stands above the board, which must not move during a stroke.
  if (board && !stroke.value) dropStaleNotice();
  return board !== undefined && change(board, joins);
}

function set(cell: Cell, value: number, joins = false): boolean {
  return edit({ paint: { from: cell, to: cell, value } }, { joins });
}

export function startStroke(cell: Cell): void {
  stroke.value = { value: 1 - inputAt(solved.value.board, cell), last: cell, changed: false };
  extendStroke(cell);
}

/** With no cell, the pointer is off the board, and no line is drawn to where it comes back. */
export function extendStroke(cell: Cell | undefined): void {
  if (!stroke.value) return;
  const { value, last, changed } = stroke.value;
  const painted = cell !== undefined && edit({ paint: { from: last ?? cell, to: cell, value } }, { joins: changed });
  stroke.value = { value, last: cell, changed: changed || painted };
}

export function endStroke(): void {
  if (stroke.value) dropStaleNotice();
  stroke.value = undefined;
}

/** For a touch that turns out to be a pinch. */
export function cancelStroke(): void {
  if (stroke.value?.changed) retract();
  stroke.value = undefined;
}

export function toggleSelected(): void {
  const cell = selected.value;
  if (cell && info.value.obstacles) set(cell, 1 - inputAt(solved.value.board, cell));
}

/** Where a cell can hold more than 9, digits typed in quick succession make one number. */
export function typeDigit(digit: number): void {
  const cell = selected.value;
  if (!cell) return;
  const { board } = solved.value;
  const isSameNumber =
    info.value.largestValue > 9 &&
    typing?.cell === cell &&
    typing.board === board &&
    performance.now() - typing.at < TYPING_PAUSE_MS;
  const value = isSameNumber ? inputAt(board, cell) * 10 + digit : digit;
  const joins = isSameNumber && typing?.changed === true;
  const changed = set(cell, value, joins) || joins;
  const isAccepted = inputAt(solved.value.board, cell) === value;
  typing = isAccepted ? { cell, board: solved.value.board, at: performance.now(), changed } : undefined;
}

export function eraseDigit(): void {
  const cell = selected.value;
  if (!cell) return;
  const changed = set(cell, Math.floor(inputAt(solved.value.board, cell) / 10));
  typing = { cell, board: solved.value.board, at: performance.now(), changed };
}
