// A step as a formula and a sentence. A table's steps are each problem's own; a walk's are the same for all.
import { about, type Board, type Cell, type Figure, type Solved, type State, type Step } from "../engine";
import type { Words } from "../locales";
import { inputAt } from "../state/editing";
import { lookOf } from ".";
import { maxFormula, readTerm, sumFormula, type Term } from "./formula";

export interface Explanation {
  terms: Term[];
  sentence: string;
}

export function explain(step: Step, { board, method }: Solved, words: Words): Explanation {
  if (method === "table") {
    const look = lookOf(board.problem);
    return { terms: look.formula(step, board, words), sentence: look.sentence(step, board, words) };
  }
  const isMemo = method === "memo";
  return { terms: walkFormula(step, board, isMemo, words), sentence: walkSentence(step, board, isMemo, words) };
}

/** With the way the pipe lies, where a cell has several entries. */
export function placeOf({ cell, layer }: State, board: Board, words: Words): string {
  return words.at(cell, words.problems[board.problem].layers?.[layer]);
}

function walkFormula(step: Step, board: Board, isMemo: boolean, words: Words): Term[] {
  const { kind, focus, reads, write, total } = step;
  const [row, col] = [focus.cell.row + 1, focus.cell.col + 1];
  const layer = words.problems[board.problem].layers && focus.layer;
  const call: Term = { text: `go(${row}, ${col})`, colour: "write", lie: layer };
  const stored = (colour: "hit" | "write"): Term => ({ text: `memo[${row}][${col}]`, colour, index: layer });
  const own = about(board.problem).chooses ? inputAt(board, focus.cell) : undefined;
  if (kind === "enter") return [call];
  if (kind === "total") return sumFormula(step, "", [{ ...call, colour: "plain" }], words);
  if (kind === "hit") return [call, "=", stored("hit"), "=", reads[0]?.value.short ?? ""];
  if (!isMemo || !write) return [call, "=", kind === "arrive" ? String(own ?? 1) : (total?.short ?? "0")];
  if (own !== undefined && reads.length > 0) return maxFormula(step, stored("write"), own);
  const parts = reads.map((read): Term => ({ ...readTerm(read), lie: layer === undefined ? layer : read.state.layer }));
  return sumFormula(step, stored("write"), parts, words);
}

function walkSentence(step: Step, board: Board, isMemo: boolean, words: Words): string {
  const { kind, focus, from, blocker, reads, write, total } = step;
  const [say, wording, { chooses }] = [words.walk, words.problems[board.problem], about(board.problem)];
  const place = placeOf(focus, board, words);
  const found = (value: Figure | undefined): string => (value ? say.found(value, wording.unit(value), chooses) : "");
  const obstacle = (cell: Cell): string => wording.input(inputAt(board, cell));
  if (blocker) return say.blocked(from?.[1], obstacle(blocker), blocker);
  switch (kind) {
    case "enter":
      if (!from) return say.start(place);
      if (!write) return say.notStored(place);
      return write.old ? say.again(place, write.new) : say.first(place, from[1]);
    case "arrive":
      return chooses ? say.arriveBest(inputAt(board, focus.cell)) : say.arrive;
    case "hit":
      return say.hit(place, found(reads[0]?.value));
    case "deadEnd":
      return say.deadEnd(place);
    case "total":
      return say.total(found(total));
    default:
      return isMemo ? say.store(place, found(write?.new)) : say.back(place, found(total));
  }
}
