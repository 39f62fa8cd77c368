// A step's facts as the terms of a formula.
import { indexAt } from "../cells";
import {
  type Cell,
  type Combine,
  type Heading,
  isInOneRow,
  type Read,
  type Solved,
  type State,
  type Step,
} from "../engine";
import type { Words } from "../locales";

/** Plain text, or a chip in the colour of what it stands for. */
export type Term =
  | string
  | {
      text: string;
      colour: Heading | "write" | "hit" | "plain" | "aside";
      arrow?: Heading;
      /** A layer's mark, shown before the text. */
      layerBefore?: number;
      /** The same, shown as a last index after the text. */
      index?: number;
      weight?: "won" | "lost" | "void";
      /** Pressing it selects this cell, whose story says the rest. */
      opens?: Cell;
    };

export interface Explanation {
  terms: Term[];
  sentence: string;
}

/** As the rulers number it: a row and a column, or along one axis or in one row, one index. */
export function indicesOf({ row, col }: Cell, solved: Solved): string[] {
  const hasRows = solved.outline !== "line" && !isInOneRow(solved);
  // Two indices of a typed recurrence may share the rows.
  const down = hasRows ? indexAt(solved, "rows", row).split(",") : [];
  return [...down, indexAt(solved, "cols", col)];
}

export function entryName(cell: Cell, solved: Solved, table = "dp"): string {
  return `${table}[${indicesOf(cell, solved).join("][")}]`;
}

/** Words count rows and columns from 1. This is the cell that they give the rulers' indices. */
export function numbered({ row, col }: Cell, { rowAxis, colAxis }: Solved): Cell {
  return { row: row + rowAxis.first - 1, col: col + colAxis.first - 1 };
}

/** The loop variables of a listing for a board. */
export function rowAndColumn({ cell }: State): { r: number; c: number } {
  return { r: cell.row + 1, c: cell.col + 1 };
}

export function readTerm({ value, heading }: Read): Exclude<Term, string> {
  return { text: value.short, colour: heading ?? "plain", arrow: heading };
}

export function joined(terms: Term[], separator: string): Term[] {
  return terms.flatMap((term, index) => (index > 0 ? [separator, term] : [term]));
}

/** `target = a + b = result`, for any step that sums what it reads. */
export function sumFormula(step: Step, target: Term, parts: Term[], words: Words, modulus?: number): Term[] {
  const result = (step.write?.new ?? step.total)?.short ?? "";
  const left = step.total ? { text: words.answer.word, colour: "write" as const } : target;
  if (parts.length === 0) return [left, "=", result];
  if (step.unreduced) return [left, "=", "(", ...joined(parts, "+"), ")", `mod ${modulus}`, "=", result];
  return [left, "=", ...joined(parts, "+"), ...(parts.length > 1 || step.total ? ["=", result] : [])];
}

/** `target = own + max(a, b + 1) = result`, for any step that keeps the best of a few terms. */
export function choiceFormula({ terms, write }: Step, target: Term, combine: Combine, own?: string): Term[] {
  const [result, isContest] = [write?.new.short ?? "", terms.length > 1];
  const ownTerms: Term[] = own === undefined ? [] : [{ text: own, colour: "plain" }];
  if (terms.length === 0) return [target, "=", ownTerms[0] ?? result];
  const rivals = terms.flatMap(({ reads, constant, won }, index) => {
    const parts = reads.map(
      (read): Term => ({ ...readTerm(read), weight: isContest ? (won ? "won" : "lost") : undefined }),
    );
    if (constant !== "0" || parts.length === 0) parts.push(constant);
    return [...(index > 0 ? [","] : []), ...joined(parts, "+")];
  });
  const best = isContest ? [`${combine}(`, ...rivals, ")"] : rivals;
  return [target, "=", ...ownTerms.flatMap((term) => [term, "+"]), ...best, "=", result];
}
