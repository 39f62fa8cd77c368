import type { Cell, Input } from "../../engine";

const LONGEST_SPELT_OUT = 5;

/** As the engine labels the axes: a letter, while there are enough of them. */
const matrixName = (index: number, { rows }: Input): string =>
  rows <= 26 ? String.fromCharCode(65 + index) : `M${index}`;

/** The matrices that a cell is about: `ABC`, or `A…H`. */
export function spanName({ row, col }: Cell, input: Input): string {
  const count = col - row + 1;
  if (count < 1) return "";
  if (count > 1 && (count > LONGEST_SPELT_OUT || input.rows > 26))
    return `${matrixName(row, input)}…${matrixName(col, input)}`;
  return Array.from({ length: count }, (_, offset) => matrixName(row + offset, input)).join("");
}

/** The last multiplication of two neighbouring spans, as `3·2·5`. */
export function productOf(left: Cell, right: Cell, { lists: [sides] }: Input): string {
  return [left.row, right.row, right.col + 1].map((at) => sides?.[at]).join("·");
}
