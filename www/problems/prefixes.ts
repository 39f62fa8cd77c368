// The letters of an input of words, for sentences.

import type { Cell, Input } from "../engine";

const LONGEST_SHOWN = 10;

export function letterAt({ lists }: Input, word: number, length: number): string {
  return String.fromCodePoint(lists[word]?.[length - 1] ?? 32);
}

/** The end of a long one, since that is what the rule looks at. */
function prefix({ lists }: Input, word: number, length: number): string {
  const letters = lists[word]?.slice(Math.max(0, length - LONGEST_SHOWN), length) ?? [];
  return `“${length > LONGEST_SHOWN ? "…" : ""}${String.fromCodePoint(...letters)}”`;
}

/** The two that a cell is about, in quotes. */
export function prefixes({ row, col }: Cell, input: Input): [string, string] {
  return [prefix(input, 0, row), prefix(input, 1, col)];
}
