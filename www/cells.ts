import type { Axis, Cell, Direction, Input, Solved, State } from "./engine";

export function sameCell(one: Cell | undefined, other: Cell | undefined): boolean {
  return one?.row === other?.row && one?.col === other?.col;
}

/** What a board holds in a cell; 0 for any other input. */
export function inputAt({ cells, cols }: Input, { row, col }: Cell): number {
  return cells[row * cols + col] ?? 0;
}

export function isInside({ row, col }: Cell, { rows, cols }: { rows: number; cols: number }): boolean {
  return row < rows && col < cols;
}

export const axisOf = (solved: Solved, direction: Direction): Axis =>
  direction === "rows" ? solved.rowAxis : solved.colAxis;

/** A dictionary's keys stand in place of indices. */
export function indexAt(solved: Solved, direction: Direction, position: number): string {
  const { isKeyed, first } = axisOf(solved, direction);
  return isKeyed ? solved.replay.axisLabel(direction, position) : String(position + first);
}

/** The first and the last column that a row has. A triangular table lacks the others. */
export function columnsOf({ outline, cols }: Solved, row: number): [first: number, last: number] {
  return [outline === "spans" ? row : 0, outline === "pyramid" ? row : cols - 1];
}

/** The entry that a recurrence calls `dp[a][b][c]`, if the table has it. */
export function stateAt(solved: Solved, indices: number[]): State | undefined {
  const { rowAxis, colAxis, outline } = solved;
  const [down, across, layer = 0] = outline === "line" ? [rowAxis.first, ...indices] : indices;
  if (down === undefined || across === undefined || rowAxis.isKeyed || colAxis.isKeyed) return undefined;
  const cell = { row: down - rowAxis.first, col: across - colAxis.first };
  return exists(solved, cell) ? { cell, layer } : undefined;
}

export function exists(solved: Solved, { row, col }: Cell): boolean {
  const [first, last] = columnsOf(solved, row);
  return row >= 0 && row < solved.rows && col >= first && col <= last;
}

/** How many cells to the right a row is drawn, so that a pyramid stands upright. */
export const indentOf = ({ outline, rows }: Solved, row: number): number =>
  outline === "pyramid" ? (rows - 1 - row) / 2 : 0;

/** How many cells of room a table needs below it. Along one axis, the arcs run there. */
export const roomBelow = ({ outline }: Solved): number => (outline === "line" ? 1 : 0);
