// A step's facts as the terms of a formula.
import type { Cell, Heading, Read, Step } from "../engine";
import type { Words } from "../locales";

/** Plain text, or a chip in the colour of what it stands for. */
export type Term =
  | string
  | {
      text: string;
      colour: Heading | "write" | "hit" | "plain";
      arrow?: Heading;
      /** The pipe's lie, shown before the text. */
      lie?: number;
      /** The pipe's lie, shown as a last index after the text. */
      index?: number;
      weight?: "won" | "lost" | "void";
    };

export function entry({ row, col }: Cell): string {
  return `dp[${row + 1}][${col + 1}]`;
}

export function readTerm({ value, heading }: Read): Exclude<Term, string> {
  return { text: value.short, colour: heading ?? "plain", arrow: heading };
}

export function joined(terms: Term[], separator: string): Term[] {
  return terms.flatMap((term, index) => (index > 0 ? [separator, term] : [term]));
}

/** `target = a + b = result`, for any step that sums what it reads. */
export function sumFormula(step: Step, target: Term, parts: Term[], words: Words): Term[] {
  const result = (step.write?.new ?? step.total)?.short ?? "";
  const left = step.total ? { text: words.answer.word, colour: "write" as const } : target;
  if (parts.length === 0) return [left, "=", result];
  if (step.unreduced) return [left, "=", "(", ...joined(parts, "+"), ")", "mod 1000000007", "=", result];
  return [left, "=", ...joined(parts, "+"), ...(parts.length > 1 || step.total ? ["=", result] : [])];
}

/** `target = own + max(a, b) = result`, for any step that keeps the best of what it reads. */
export function maxFormula({ reads, write }: Step, target: Term, own: number): Term[] {
  const start: Term[] = [target, "=", { text: String(own), colour: "plain" }];
  if (reads.length === 0) return start;
  const rivals = reads.map((read): Term => ({ ...readTerm(read), weight: read.won ? "won" : "lost" }));
  const best = reads.length > 1 ? ["max(", ...joined(rivals, ","), ")"] : reads.map(readTerm);
  return [...start, "+", ...best, "=", write?.new.short ?? ""];
}
