// How a table is drawn and explained when each of its terms reads at most one entry. Most problems need no more.

import { entryName, joined, sumFormula, type Term } from "../drawing/formula";
import { drawBadge, drawValue } from "../drawing/marks";
import { drawReads } from "../drawing/reads";
import type { ProblemView, Roles } from "../drawing/scene";
import type { Heading, Solved, Step, WorkedTerm } from "../engine";
import { type Words, words } from "../locales";
import type { ProblemWords } from "../locales/problem";
import { type Worked, workedOf } from "./worked";

export interface TableWords extends ProblemWords {
  /** A word for each role, to stand in the formula before its term. */
  terms?: Record<string, string>;
  sentence: (worked: Worked) => string;
  /** For the step that reads the answer off, whose cell is the best one. */
  total?: (worked: Worked) => string;
}

type Parts = Pick<ProblemView, "rule" | "variables"> & Partial<ProblemView> & { roles: Roles };

/** Of a max or min with more, the formula shows the winner and folds the rest. */
const MAX_RIVALS = 3;

/** The entry that a line of the recurrence gives. */
export const target = (text: string): Term => ({ text, colour: "write" });
export const source = (text: string, colour: Heading): Term => ({ text, colour });
export const best = (combine: string, ...terms: Term[]): Term[] => [`${combine}(`, ...joined(terms, ","), ")"];

/** `take 11 + 1`, as one chip. */
function chipOf(
  { reads: [read], constant }: WorkedTerm,
  name: string | undefined,
  colour: Heading | undefined,
): Exclude<Term, string> {
  const added = constant === "0" ? "" : ` ${constant.startsWith("-") ? `- ${constant.slice(1)}` : `+ ${constant}`}`;
  const sum = read ? read.value.short + added : constant;
  return { text: name ? `${name} ${sum}` : sum, colour: colour ?? "plain" };
}

function chipsOf(
  { terms, focus }: Step,
  { input }: Solved,
  roles: Roles,
  names: TableWords["terms"],
): Exclude<Term, string>[] {
  return terms.map((term) => {
    const role = roles.of(term.reads[0]?.state.cell, focus.cell, input);
    return chipOf(term, terms.length > 1 ? names?.[role] : undefined, roles.hues[role]);
  });
}

/** `max(a, b)`, and what stands after the result for the terms that are folded away. */
function contest(step: Step, chips: Exclude<Term, string>[], combine: string, words: Words): [Term[], Term[]] {
  const { terms, termCount, focus } = step;
  if (termCount === 1) return [chips, []];
  const weighed = chips.map((chip, at): Term => ({ ...chip, weight: terms[at]?.won ? "won" : "lost" }));
  if (termCount <= MAX_RIVALS) return [best(combine, ...weighed), []];
  // In a question no term is known to win.
  const winner = weighed.find((_, at) => terms[at]?.won && terms[at].value);
  if (!winner)
    return [best(combine, ...weighed.slice(0, MAX_RIVALS + 1), ...(termCount > MAX_RIVALS + 1 ? ["…"] : [])), []];
  const more: Term = { text: words.cell.moreTerms(termCount - 1), colour: "aside", opens: focus.cell };
  return [best(combine, winner, "…"), step.kind === "total" ? [] : [more]];
}

function totalFormula(step: Step, solved: Solved, words: Words, finish: Parts["finish"]): Term[] {
  const chips = step.terms.map((term) => chipOf(term, undefined, undefined));
  const [only] = step.termCount === 1 ? step.reads : [];
  const read = only ? [entryName(only.state.cell, solved)] : contest(step, chips, solved.combine, words)[0];
  const result = step.total?.short ?? "";
  // Brute force keeps no table to read it from.
  const way = chips.length === 0 ? [] : (finish?.(step) ?? [...read, "="]);
  return [target(words.answer.word), "=", ...way, result];
}

export function plainTable(parts: Parts): ProblemView<TableWords> {
  const { roles, numberAt } = parts;
  const { drop = numberAt ? 0.07 : 0 } = parts;
  return {
    digitsFrom: numberAt ? 40 : 30,
    labelShare: 0.88,
    drop,
    drawTerrain: numberAt && ((pen, scene, cell) => drawBadge(pen, scene, cell)),
    drawValues: (pen, scene, cell) => drawValue(pen, scene, cell, undefined, drop),
    drawMoves: drawReads,

    formula(step, entry, solved, words, own) {
      if (step.kind === "total") return totalFormula(step, solved, words, parts.finish);
      const chips = chipsOf(step, solved, roles, own.terms);
      if (solved.combine === "sum") return sumFormula(step, entry, chips, words, solved.input.judgesModulus);
      const result = step.write?.new.short ?? "";
      if (chips.length === 0) return [entry, "=", result];
      const added: Term[] = step.own === "0" && !numberAt ? [] : [{ text: step.own, colour: "plain" }, "+"];
      const [chosen, more] = contest(step, chips, solved.combine, words);
      const isCopy = added.length === 0 && chips.length === 1 && step.terms[0]?.constant === "0";
      return [entry, "=", ...added, ...chosen, ...(isCopy ? [] : ["=", result]), ...more];
    },

    allTerms(step, solved) {
      if (step.termCount <= MAX_RIVALS || solved.combine === "sum") return [];
      return chipsOf(step, solved, roles, undefined).map((chip, at) => {
        const term = step.terms[at];
        const name = entryName(term?.reads[0]?.state.cell ?? step.focus.cell, solved);
        return [`${name}:`, { ...chip, weight: term?.won ? "won" : "lost" }];
      });
    },

    sentence(step, solved, own) {
      const say = step.kind === "total" ? own.total : own.sentence;
      const sentence = say?.(workedOf(step, solved, roles)) ?? "";
      if (!step.unreduced || !step.write) return sentence;
      return `${sentence} ${words.value.cell.remainder(step.write.new)}`;
    },
    ...parts,
  };
}
