// The listings, each fetched when it is first shown, and which of their lines a step lights.

import { type Signal, signal } from "@preact/signals";
import { inputAt, sameCell } from "../cells";
import type { Line } from "../drawing/scene";
import { about, type Solved, type State, type Step } from "../engine";
import { type Listing, listingsOf, viewOf } from "../problems";

export const LANGUAGES = { py: "Python", java: "Java", js: "JavaScript", cpp: "C++" };

const fetched = new Map<string, Signal<Listing | "failed" | undefined>>();

/** The wrong way is one row's listing with its inner loop turned round. */
const fileOf = ({ input, method }: Solved, language: string): (() => Promise<Listing>) | undefined =>
  listingsOf(input.problem)[`./listings/${method === "wrongWay" ? "oneRow" : method}.${language}`];

export function languagesFor(solved: Solved): string[] {
  const { programOf } = viewOf(solved.input.problem);
  return Object.keys(LANGUAGES).filter((language) => (programOf ?? fileOf)(solved, language));
}

export function formFor({ input, method }: Solved, forms: Listing): Line[] | undefined {
  const way = method === "wrongWay" ? " wrongWay" : "";
  return forms[input.judge + way] ?? forms[`usual${way}`];
}

export function listing(solved: Solved, language: string): Line[] | "failed" | undefined {
  const { programOf } = viewOf(solved.input.problem);
  if (programOf) return programOf(solved, language);
  const key = `${solved.input.problem} ${solved.method} ${language}`;
  if (!fetched.has(key)) {
    const lines = signal<Listing | "failed">();
    fetched.set(key, lines);
    void fileOf(solved, language)?.()
      .catch(() => "failed" as const)
      .then((loaded) => {
        lines.value = loaded;
      });
  }
  const forms = fetched.get(key)?.value;
  return typeof forms === "object" ? formFor(solved, forms) : forms;
}

export function sourceOf(lines: Line[]): string {
  return lines.map(({ pieces }) => `${pieces.map(([text]) => text).join("")}\n`).join("");
}

/** The role of a call, or else those of the step's terms. */
function rolesOf({ focus, from, kind, terms }: Step, { input }: Solved): string[] {
  const { roles } = viewOf(input.problem);
  if (!roles) return [];
  if (kind === "enter") return from ? [roles.of(focus.cell, from[0].cell, input)] : [];
  return terms.map(({ reads: [read] }) => roles.of(read?.state.cell, focus.cell, input));
}

function factsOf(step: Step, solved: Solved): string[] {
  const [{ number, kind, focus, blocker, from, reads, case: line }, { input, steps }] = [step, solved];
  return [
    blocker && !sameCell(blocker, focus.cell) ? "swept" : kind,
    // Only a route can be stuck. Any other call that makes none just returns.
    kind === "deadEnd" && !about(input.problem).hasRoutes ? "return" : "",
    from?.[1] ?? reads[0]?.heading ?? "",
    from ? "called" : "root",
    ...rolesOf(step, solved),
    inputAt(input, focus.cell) === 0 ? "zero" : "nonzero",
    line,
    `line${step.line}`,
    number === 1 ? "first" : "",
    number === steps ? "last" : "",
  ];
}

/** Whether the step lights each line. */
export function litBy(step: Step | undefined, solved: Solved, lines: Line[]): boolean[] {
  const facts = step ? factsOf(step, solved) : [];
  return lines.map(({ marks }) => marks.some((mark) => mark.split(".").every((fact) => facts.includes(fact))));
}

/** A call lights the caller's line, so the variables are the caller's too. */
function frameOf({ kind, from, focus }: Step): State {
  return kind === "enter" && from ? from[0] : focus;
}

/** Each as `name = value`. One that the program sets only after the lit lines has no value yet. */
export function variablesOf(step: Step, solved: Solved, lines: Line[]): string[] {
  if (step.kind === "total") return [];
  const frame = frameOf(step);
  const values = viewOf(solved.input.problem).variables(
    frame,
    solved.input,
    frame === step.focus ? undefined : step.focus,
  );
  const reached = lines.slice(0, litBy(step, solved, lines).lastIndexOf(true) + 1);
  return Object.entries(values)
    .filter(([name]) => reached.some(({ marks }) => marks.includes(`:${name}`)))
    .map(([name, value]) => `${name} = ${value}`);
}
