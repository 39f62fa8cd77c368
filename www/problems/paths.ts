// Each problem's part of "Work it out with me". `www/path` asks the questions.
import type { Cell, FillWay, Problem } from "../engine";
import type { Code } from "../locales";

export interface Choice {
  label: string;
  /** What is said to whoever picks it. */
  remark: string;
}

export interface PathWords {
  /** Puts the tiny input to the learner. */
  ask: string;
  /** How its answer comes about. */
  solved: string;
  /** Why the first of the guesses is wrong. */
  trap: string;
  /** Asks for the last decision. */
  decide: string;
  /** The right one comes first. */
  decisions: Choice[];
  /** Explains the recurrence's names, where they do not explain themselves. */
  names?: string;
  /** Where the base case's value is a surprise. */
  whyBase?: string;
  /** What an entry must remember. */
  remembers: Choice;
  /** What seems enough to remember, with two cases that it confuses. */
  tempting: Choice & { cases: [string, string] };
}

/** A gap in the reference recurrence. */
export interface Blank {
  /** A piece that occurs once in it, with the gap between « and ». */
  right: string;
  /** Each must fail on the input. */
  wrong: string[];
  /** Where they would get away with the path's own. */
  input?: string;
}

export interface Path extends Record<Code, PathWords> {
  /** Where the problem's first judge asks a harder variant. */
  judge?: string;
  /** Small enough to solve by hand. */
  input: string;
  /** Wrong answers to it. The first is greedy's, or else the usual slip's. */
  guesses: number[];
  /** Where the last decision is shown, if not in the answer's cell. */
  cell?: Cell;
  rule: Blank;
  base: Blank;
  /** Where the usual ones do not fit. Only the first may fill the table. */
  orders?: FillWay[];
}

const ALL = import.meta.glob<Path>("./*/path.ts", { eager: true, import: "path" });

export const pathOf = (problem: Problem): Path => ALL[`./${problem}/path.ts`] as Path;
