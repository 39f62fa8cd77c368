// A step as a formula and a sentence. Bottom-up's sentences are each problem's own; a recursion's are the same for all.
import { inputAt } from "../cells";
import { type Explanation, entryName, indicesOf, numbered, readTerm, sumFormula, type Term } from "../drawing/formula";
import {
  about,
  type Cell,
  isInOneRow,
  Mark,
  recurses,
  type Solved,
  type State,
  type Step,
  TYPED,
  type Value,
} from "../engine";
import { words } from "../locales";
import { viewOf, wordsOf } from ".";

export function explain(step: Step, solved: Solved): Explanation {
  const { input, method } = solved;
  // One row may end on another cell than the answer's, so it has a total even where the table has none.
  if (isInOneRow(solved) && step.total && solved.answerCount === 1 && input.problem !== TYPED) {
    const sentence = method === "wrongWay" ? wrongWaySentence(step, solved) : words.value.learn.oneRowEnds(step.total);
    return { terms: sumFormula(step, "", [], words.value), sentence };
  }
  if (method === "wrongWay") return { terms: formulaOf(step, solved), sentence: wrongWaySentence(step, solved) };
  if (!recurses(solved)) {
    return {
      terms: formulaOf(step, solved),
      sentence: viewOf(input.problem).sentence(step, solved, wordsOf(input)),
    };
  }
  const sentence =
    about(input.problem).hasRoutes && method !== "topDown" ? routeSentence(step, solved) : callSentence(step, solved);
  return { terms: callFormula(step, solved), sentence };
}

function wrongWaySentence({ number, focus, total }: Step, { replay, input, answer }: Solved): string {
  const [say, { marks }] = [words.value.learn.wrongWay, replay.cells({ ...focus.cell, rows: 1, cols: 1 }, number)];
  if (total) return total.digits === answer.digits ? say.byLuck(total) : say.ends(total, answer);
  return (marks[0] ?? 0) & Mark.changed ? (wordsOf(input).wrongWay ?? say.spoilt) : say.unspoilt;
}

/** How bottom-up works an entry out. */
export function formulaOf(step: Step, solved: Solved): Term[] {
  const target: Term = { text: entryName(step.focus.cell, solved), colour: "write" };
  return viewOf(solved.input.problem).formula(step, target, solved, words.value, wordsOf(solved.input));
}

/** By the indices on the rulers, and with the layer's name where a cell has several. */
export function placeOf(where: Cell | State, solved: Solved): string {
  if (solved.outline === "line" || solved.input.problem === TYPED) {
    const layer = "cell" in where && solved.layers > 1 ? `[${where.layer}]` : "";
    return entryName("cell" in where ? where.cell : where, solved) + layer;
  }
  if (!("cell" in where)) return words.value.at(numbered(where, solved));
  return words.value.at(numbered(where.cell, solved), wordsOf(solved.input).layers?.[where.layer]);
}

function callFormula(step: Step, solved: Solved): Term[] {
  const { kind, focus, reads, write, total } = step;
  const { input, method, combine, layers } = solved;
  // A layer with no name of its own is one more index.
  const isNamed = wordsOf(input).layers !== undefined;
  const layer = isNamed ? focus.layer : undefined;
  const indices = [...indicesOf(focus.cell, solved), ...(layers > 1 && !isNamed ? [focus.layer] : [])];
  const call: Term = {
    text: `go(${indices.join(", ")})`,
    colour: "write",
    layerBefore: layer,
  };
  const stored = (colour: "hit" | "write"): Term => ({
    text: `memo[${indices.join("][")}]`,
    colour,
    index: layer,
  });
  const chooses = combine === "max" || combine === "min";
  const view = viewOf(input.problem);
  if (kind === "enter") return [call];
  if (kind === "total" && view.roles && chooses) return formulaOf(step, solved);
  if (kind === "total" && solved.answerCount > 1 && step.reads.length > 0) return formulaOf(step, solved);
  if (kind === "total") return sumFormula(step, "", [{ ...call, colour: "plain" }], words.value);
  if (kind === "hit") return [call, "=", stored("hit"), "=", reads[0]?.value.short ?? ""];
  if (method === "search" && kind === "arrive") return [call, "=", step.base ?? ""];
  if (method === "search" || !write) return [call, "=", total?.short ?? "0"];
  if (chooses || view.roles) return view.formula(step, stored("write"), solved, words.value, wordsOf(input));
  const parts = reads.map(
    (read): Term => ({ ...readTerm(read), layerBefore: layer === undefined ? layer : read.state.layer }),
  );
  return sumFormula(step, stored("write"), parts, words.value, input.judgesModulus);
}

function routeSentence(step: Step, solved: Solved): string {
  const { kind, focus, from, blocker, reads, write, total } = step;
  const { input, method, combine } = solved;
  const [say, { unit, cellInput }, place] = [words.value.walk, wordsOf(input), placeOf(focus, solved)];
  const found = (value: Value | undefined): string => (value ? say.found(value, unit(value), combine) : "");
  if (blocker) return say.blocked(from?.[1], cellInput?.(inputAt(input, blocker)) ?? "", numbered(blocker, solved));
  switch (kind) {
    case "enter":
      if (!from) return say.start(place);
      if (!write) return say.notStored(place);
      return write.old ? say.again(place, write.new) : say.first(place, from[1]);
    case "arrive":
      return combine === "max" || combine === "min" ? say.arriveBest(step.own) : say.arrive;
    case "hit":
      return say.hit(place, found(reads[0]?.value));
    case "deadEnd":
      return say.deadEnd(place);
    case "total":
      return say.total(found(total));
    default:
      return method === "memo" ? say.store(place, found(write?.new)) : say.back(place, found(total));
  }
}

function callSentence({ kind, focus, from, blocker, reads, write, total }: Step, solved: Solved): string {
  const [say, { input, method }] = [words.value.calls, solved];
  const question = wordsOf(input).subproblem?.(focus.cell, solved) ?? placeOf(focus, solved);
  if (blocker) return say.blocked(question, wordsOf(input).cellInput?.(inputAt(input, blocker)) ?? "");
  const result = (method === "topDown" && write ? write.new : total) ?? reads[0]?.value;
  if (kind === "arrive") return say.base(question);
  if (kind === "enter" || !result) {
    if (!from) return (solved.answerCount > 1 ? say.candidate : say.start)(question);
    if (!write) return say.notStored(question);
    return write.old ? say.again(question, write.new) : say.first(question);
  }
  if (kind === "hit") return say.hit(question, result);
  if (kind === "total") return (solved.answerCount > 1 ? say.best : say.total)(result);
  return method === "topDown" ? say.store(question, result) : say.back(question, result);
}
