// The table for screen readers: a window of focusable cells around the selection.
// Values go in attributes, and only when they change, because text would cost a layout each step.

import { exists, inputAt, sameCell } from "../cells";
import { type Cell, END, type Region } from "../engine";
import { words } from "../locales";
import { wordsOf } from "../problems";
import { placeOf } from "../problems/explain";
import { done, select, selected, solved } from "../state/store";
import { overlay } from "./overlay";

const SIDE = 20;

function withRole(role: string): HTMLElement {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  return element;
}

/** The window stays put while the selection moves inside it. */
function slide(first: number, index: number, count: number): number {
  const start = index >= first && index < first + SIDE ? first : index - SIDE / 2;
  return Math.max(0, Math.min(start, count - SIDE));
}

export class CellGrid {
  private region: Region = { row: 0, col: 0, rows: 0, cols: 0 };
  private cells: HTMLElement[] = [];
  private shown: { value: string; note: string; about: string; wording: object }[] = [];
  private current: HTMLElement | undefined;

  constructor(
    private grid: HTMLElement,
    private surface: HTMLElement,
  ) {
    grid.addEventListener("focusin", ({ target }) => {
      const cell = this.cellOf(this.cells.indexOf(target as HTMLElement));
      if (target !== grid && !sameCell(cell, selected.value)) select(cell);
    });
  }

  private cellOf(index: number): Cell {
    const { row, col, cols } = this.region;
    return { row: row + Math.floor(index / cols), col: col + (index % cols) };
  }

  private lay(region: Region): void {
    const isResized = region.rows !== this.region.rows || region.cols !== this.region.cols;
    if (!isResized && region.row === this.region.row && region.col === this.region.col) return;
    this.region = region;
    this.shown = [];
    if (isResized) {
      const lines = Array.from({ length: region.rows }, () => withRole("row"));
      this.cells = lines.flatMap((line) =>
        Array.from({ length: region.cols }, () => line.appendChild(withRole("gridcell"))),
      );
      for (const cell of this.cells) cell.tabIndex = -1;
      this.grid.replaceChildren(...lines);
    }
    this.cells.forEach((element, index) => {
      const { row, col } = this.cellOf(index);
      for (const name of ["aria-rowindex", "data-row"]) element.setAttribute(name, String(row + 1));
      for (const name of ["aria-colindex", "data-col"]) element.setAttribute(name, String(col + 1));
      if (col === region.col) element.parentElement?.setAttribute("aria-rowindex", String(row + 1));
    });
  }

  /** With `takeFocus`, or if the grid has it already, focus goes to the selected cell. */
  update(takeFocus = false): void {
    const { input, replay, rows, cols } = solved.value;
    const hasFocus = takeFocus || this.grid.contains(document.activeElement);
    const centre = selected.value ?? overlay.value?.focus ?? this.region;
    this.lay({
      row: slide(this.region.row, centre.row, rows),
      col: slide(this.region.col, centre.col, cols),
      rows: Math.min(SIDE, rows),
      cols: Math.min(SIDE, cols),
    });
    const { cellLabel } = words.value;
    const wording = wordsOf(input);
    const { describe, name } = overlay.value ?? {};
    const values = replay.labels(this.region, done.value, END).split(";");
    this.cells.forEach((element, index) => {
      const cell = this.cellOf(index);
      const { value, note } = describe?.(cell) ?? { value: values[index] ?? "", note: "" };
      const about =
        name?.(cell) ?? wording.subproblem?.(cell, solved.value) ?? wording.cellInput?.(inputAt(input, cell)) ?? "";
      const shown = this.shown[index];
      if (shown?.value === value && shown.note === note && shown.about === about && shown.wording === wording) return;
      this.shown[index] = { value, note, about, wording };
      element.setAttribute("data-value", value.replaceAll("?", ""));
      element.ariaLabel = name
        ? `${about} ${value}`
        : cellLabel(placeOf(cell, solved.value), about, wording.layers, value) + note;
      if (!exists(solved.value, cell)) element.ariaLabel = words.value.cell.missing;
    });
    this.markSelection(hasFocus);
  }

  private markSelection(hasFocus: boolean): void {
    const { row, col } = selected.value ?? overlay.value?.focus ?? this.region;
    const element = this.cells[(row - this.region.row) * this.region.cols + col - this.region.col];
    if (this.current && this.current !== element) {
      this.current.tabIndex = -1;
      this.current.removeAttribute("aria-selected");
    }
    this.current = element;
    if (!element) return;
    const isSelected = String(selected.value !== undefined);
    if (element.tabIndex !== 0) element.tabIndex = 0;
    if (element.getAttribute("aria-selected") !== isSelected) element.setAttribute("aria-selected", isSelected);
    const target = selected.value ? element : this.surface;
    if (hasFocus && document.activeElement !== target) target.focus({ preventScroll: true });
  }
}
