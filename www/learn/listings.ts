// The listings, each fetched when it is first shown, and which of their lines a step lights.
import { type Signal, signal } from "@preact/signals";
import type { Solved, Step } from "../engine";
import { inputAt } from "../state/editing";
import { sameCell } from "../state/ui";

export interface Line {
  /** `:name` shows a variable; any other lights the line when all its dotted facts hold. */
  marks: string[];
  pieces: [text: string, kind: string][];
}

export const LANGUAGES = { py: "Python", java: "Java", js: "JavaScript", cpp: "C++" };

const FILES = import.meta.glob<Line[]>("../listings/*/*", { query: "?listing", import: "default" });
const fetched = new Map<string, Signal<Line[] | "failed" | undefined>>();

const pathOf = ({ board, method }: Solved, language: string): string =>
  `../listings/${board.problem}/${method}.${language}`;

export function languagesFor(solved: Solved): string[] {
  return Object.keys(LANGUAGES).filter((language) => pathOf(solved, language) in FILES);
}

export function listing(solved: Solved, language: string): Line[] | "failed" | undefined {
  const path = pathOf(solved, language);
  if (!fetched.has(path)) {
    const lines = signal<Line[] | "failed">();
    fetched.set(path, lines);
    void FILES[path]?.()
      .catch(() => "failed" as const)
      .then((loaded) => {
        lines.value = loaded;
      });
  }
  return fetched.get(path)?.value;
}

export function sourceOf(lines: Line[]): string {
  return lines.map(({ pieces }) => `${pieces.map(([text]) => text).join("")}\n`).join("");
}

export function factsOf({ number, kind, focus, blocker, from, reads }: Step, { board, steps }: Solved): string[] {
  return [
    blocker && !sameCell(blocker, focus.cell) ? "swept" : kind,
    from?.[1] ?? reads[0]?.heading ?? "",
    inputAt(board, focus.cell) === 0 ? "zero" : "nonzero",
    number === steps ? "last" : "",
  ];
}

export function variablesOf({ focus }: Step, { board }: Solved): Record<string, string | number | undefined> {
  const { cell, layer } = focus;
  return { r: cell.row + 1, c: cell.col + 1, d: inputAt(board, cell), lie: ["LEVEL", "UPRIGHT", "DIAG"][layer] };
}
