// A step of bottom-up as the plain facts that a problem's formula and sentences are made of.

import { numbered } from "../drawing/formula";
import type { Roles } from "../drawing/scene";
import type { Cell, Input, Solved, Step, WorkedTerm } from "../engine";
import { grouped } from "../locales/numbers";

/** One term of a rule. Its numbers are ready to be shown. */
export interface Option {
  role: string;
  /** The cell that it reads, or if there is none, the one being worked out. */
  cell: Cell;
  /** That cell's column as the ruler numbers it. */
  col: number;
  /** What it reads; empty for a term that is only a constant. */
  read: string;
  constant: string;
  /** The two together, in a max or min. */
  value: string;
}

export interface Worked {
  input: Input;
  cell: Cell;
  /** As the rulers number them. */
  row: number;
  col: number;
  /** Which line of the recurrence applies. */
  line: string;
  own: string;
  /** Before any modulus. */
  result: string;
  options: Option[];
  /** It may be more than are listed. */
  count: number;
  /** The first that wins a max or min. A base case has none. */
  best?: Option;
  isTie: boolean;
}

export function workedOf(step: Step, solved: Solved, roles: Roles): Worked {
  const [{ input }, { cell }] = [solved, step.focus];
  const optionOf = ({ reads: [read], constant, value }: WorkedTerm): Option => ({
    role: roles.of(read?.state.cell, cell, input),
    cell: read?.state.cell ?? cell,
    col: numbered(read?.state.cell ?? cell, solved).col + 1,
    read: read ? grouped(read.value) : "",
    constant: grouped(constant),
    value: value ? grouped(value) : "",
  });
  const options = step.terms.map(optionOf);
  const winners = options.filter((_, at) => step.terms[at]?.won);
  const { row, col } = numbered(cell, solved);
  return {
    input,
    cell,
    row: row + 1,
    col: col + 1,
    line: step.case,
    own: grouped(step.own),
    result: grouped(step.unreduced ?? step.write?.new ?? step.total ?? ""),
    options,
    count: step.termCount,
    best: winners[0],
    isTie: winners.length > 1,
  };
}

/** An item of an input of numbers, counted from 0. */
export const itemAt = ({ lists }: Input, index: number): number => lists[0]?.[index] ?? 0;

/** Its lone number, total, reach or row length. */
export const parameterOf = ({ lists }: Input): number => lists[1]?.[0] ?? 0;

/** The input's number in a cell, where its rows are all as long. */
export const numberInRows = (input: Input, { row, col }: Cell): number => itemAt(input, row * input.cols + col);
