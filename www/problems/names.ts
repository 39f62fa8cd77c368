// What is known of every problem without fetching its folder. The `check` command uses it too.

import type { Problem } from "../engine";
import type { Code } from "../locales";
import { count } from "../locales/en/grammar";
import { grouped as n } from "../locales/numbers";
import type { ProblemName } from "../locales/problem";

const NAMES = import.meta.glob<Record<Code, ProblemName>>("./*/name.ts", { eager: true, import: "names" });

/** Of a board, or of a list. */
const USUAL_SIZES: Record<Code, (dimensions: number[]) => string> = {
  en: ([rows = 0, cols]) => (cols ? `${count(rows, "row")} × ${count(cols, "column")}` : count(rows, "number")),
  ko: ([rows = 0, cols]) => (cols ? `${n(rows)}행 × ${n(cols)}열` : `수 ${n(rows)}개`),
};

export const nameIn = (language: Code, problem: Problem): string =>
  NAMES[`./${problem}/name.ts`]?.[language].name ?? problem;

export function shortNameIn(language: Code, problem: Problem): string {
  return NAMES[`./${problem}/name.ts`]?.[language].short ?? nameIn(language, problem);
}

export function sizeIn(language: Code, problem: Problem, dimensions: number[]): string {
  return (NAMES[`./${problem}/name.ts`]?.[language].size ?? USUAL_SIZES[language])(dimensions);
}
