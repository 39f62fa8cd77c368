import type { Cell, Input } from "../../engine";

const LONGEST_SHOWN = 10;

/** The letters that a cell is about, in quotes. Of a long span, its ends. */
export function spanOf({ row, col }: Cell, { lists: [word] }: Input): string {
  const letters = (from: number, to: number): string => String.fromCodePoint(...(word?.slice(from, to) ?? []));
  return col - row < LONGEST_SHOWN
    ? `“${letters(row, col + 1)}”`
    : `“${letters(row, row + 4)}…${letters(col - 3, col + 1)}”`;
}
