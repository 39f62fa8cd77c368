// A typed recurrence in the place of a problem. All that is known of it comes from its text.
import type { Term } from "../../drawing/formula";
import { ownView } from "../../drawing/ownView";
import type { ProblemView, Roles } from "../../drawing/scene";
import type { Step } from "../../engine";
import type { TypedWords } from "./comments";
import { linesOf } from "./comments";
import { programOf } from "./program";

export { en } from "./en";
export { ko } from "./ko";
export const card = { titles: {} };
export const listings = {};

const roles: Roles = {
  of(from, entry) {
    const [up, back] = [entry.row - (from?.row ?? 0), Math.abs(entry.col - (from?.col ?? 0))];
    if (up !== 0) return back === 0 ? "down" : "diagonal";
    // Along a row, the nearest two get colours of their own.
    return ["right", "right", "down"][back] ?? "diagonal";
  },
  hues: { right: "right", down: "down", diagonal: "diagonal" },
};

function termsOf({ pieces, reads, focus, kind }: Step, input: Parameters<Roles["of"]>[2]): Term[] {
  const isContest = reads.some(({ won }) => won);
  return pieces.map(({ text, read: at }): Term => {
    const read = reads[at ?? -1];
    if (!read) return text;
    const colour = kind === "total" ? "plain" : (roles.hues[roles.of(read.state.cell, focus.cell, input)] ?? "plain");
    return { text: read.value.short, colour, weight: isContest ? (read.won ? "won" : "lost") : undefined };
  });
}

export const view: ProblemView<TypedWords> = {
  ...ownView([]),
  roles,
  forLayers: (layers) => ({ ...ownView(Array.from({ length: layers }, (_, layer) => String(layer))), roles }),
  rule: (input) =>
    linesOf(input).flatMap((line) =>
      /^\s*(dp|answer)/i.test(line) ? [line.split("#")[0]?.trim().split(/ +/) ?? []] : [],
    ),
  variables: () => ({}),
  programOf,

  formula(step, entry, solved, words) {
    const { write, total, kind, focus } = step;
    const result = (kind === "total" ? total : (write?.new ?? total))?.short ?? "";
    const lacksLayer = solved.layers > 1 && typeof entry === "object" && entry.text.startsWith("dp");
    const named = lacksLayer ? { ...entry, text: `${entry.text}[${focus.layer}]` } : entry;
    const target: Term = kind === "total" ? { text: words.answer.word, colour: "write" } : named;
    const terms = termsOf(step, solved.input);
    // Of many terms only the winner is written out, and in a question that would be the answer.
    const tellsNothing = terms.length <= 1 || (result === "?" && terms.includes("…"));
    return tellsNothing
      ? [target, "=", terms.length === 1 && typeof terms[0] === "object" ? terms[0] : result]
      : [target, "=", ...terms, "=", result];
  },

  sentence: ({ line = 0 }, { input }, own) => own.line(line, linesOf(input)[line - 1]?.trim() ?? ""),
};
