// Which piece of the input is being typed over, where it is drawn.

import { signal } from "@preact/signals";
import { indentOf } from "../cells";
import type { Point } from "../drawing/pen";
import type { Cell, Edit } from "../engine";
import { problemView, solved } from "../state/store";
import { camera, type Label } from "./camera";

/** The point is its middle. */
export interface Piece extends Point {
  text: string;
  /** What the field begins with, if a key has opened it. */
  typed?: string;
  edit: (text: string) => Edit;
}

export const editedPiece = signal<Piece>();

export function typeOverLabel({ axis, position, text, x, y }: Label): void {
  // Where a label has a detail, such as a matrix's size, that is the part to edit.
  const editable = text.split(" ").at(-1) ?? "";
  editedPiece.value = { x, y, text: editable, edit: (typed) => ({ label: { axis, position, text: typed } }) };
}

export function typeOverCell(cell: Cell, typed?: string): void {
  const [x, y] = camera.value.apply([cell.col + indentOf(solved.value, cell.row) + 0.5, cell.row + 0.5]);
  const text = String(problemView.value.numberAt?.(solved.value.input, cell));
  editedPiece.value = { x, y, text, typed, edit: (number) => ({ cell: { cell, text: number } }) };
}
