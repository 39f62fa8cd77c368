import { sameCell } from "../../cells";
import { joined, type Term } from "../../drawing/formula";
import { drawLink, drawValue } from "../../drawing/marks";
import { type ProblemView, radiusOf, tileOf } from "../../drawing/scene";
import type { Input, WorkedTerm } from "../../engine";
import type { en } from "./en";
import { productOf, spanName } from "./spans";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

/** A question lists this many splits. */
const MAX_SPLITS_LISTED = 4;

/** `(AB) 24 + (C) 0 + 3·2·5`. */
function splitTerms({ reads }: WorkedTerm, input: Input, isNamed: boolean): Term[] {
  const [left, right] = reads.map(({ state }) => state.cell);
  const parts = reads.map(
    ({ state, value, heading }): Term => ({
      text: isNamed ? `(${spanName(state.cell, input)}) ${value.short}` : value.short,
      colour: heading ?? "plain",
    }),
  );
  return joined(left && right ? [...parts, productOf(left, right, input)] : parts, "+");
}

export const view: ProblemView<typeof en> = {
  digitsFrom: 40,
  labelShare: 0.88,
  rule: () => [
    [{ text: "dp[i][j]", colour: "write" }, "=", "0"],
    [
      "=",
      "min(",
      { text: "dp[i][k]", colour: "right" },
      "+",
      { text: "dp[k+1][j]", colour: "down" },
      "+",
      "r[i]·c[k]·c[j]",
      ")",
    ],
  ],
  drawValues: (pen, scene, cell) => drawValue(pen, scene, cell),

  drawMoves(pen, scene, { focus, reads, terms }) {
    const losers = terms
      .flatMap((term) => term.reads)
      .filter((read) => !reads.some(({ state }) => sameCell(state.cell, read.state.cell)));
    for (const { state, heading = "right" } of losers) {
      pen.box(tileOf(scene, state.cell), radiusOf(scene), { stroke: scene.colours[heading], width: 1.5, dash: [3, 4] });
    }
    for (const { state, heading } of reads.slice(0, 2)) {
      if (heading) drawLink(pen, scene, state.cell, focus.cell, heading);
    }
  },

  variables({ cell: { row, col } }, _, callee) {
    const split = callee && (callee.cell.row === row ? callee.cell.col : callee.cell.row - 1);
    return { i: row, j: col, gap: col - row, ...(split !== undefined && { k: split }) };
  },

  formula({ terms, termCount, write, focus }, target, { input }, words) {
    const result = write?.new.short ?? "";
    const winner = terms.find(({ won, value }) => won && value);
    if (winner) {
      const others: Term[] =
        termCount > 1 ? [{ text: words.cell.moreTerms(termCount - 1), colour: "aside", opens: focus.cell }] : [];
      return [target, "=", ...splitTerms(winner, input, true), "=", result, ...others];
    }
    if (terms.length === 0) return [target, "=", result];
    const splits = terms
      .slice(0, MAX_SPLITS_LISTED)
      .flatMap((term) => [",", ...splitTerms(term, input, false)])
      .slice(1);
    if (termCount > MAX_SPLITS_LISTED) splits.push(",", "…");
    return [target, "=", ...(termCount > 1 ? ["min(", ...splits, ")"] : splits), "=", result];
  },

  allTerms: ({ terms }, { input }) =>
    terms.map((term) => [
      ...splitTerms(term, input, true),
      "=",
      { text: term.value?.short ?? "", colour: "plain", weight: term.won ? "won" : "lost" },
    ]),

  sentence({ focus: { cell }, terms, termCount, write }, { input }, { steps: say }) {
    const [left, right] = terms.find(({ won }) => won)?.reads.map(({ state }) => spanName(state.cell, input)) ?? [];
    if (!left || !right || !write) return say.single(spanName(cell, input));
    return termCount === 1
      ? say.pair(left, right, write.new)
      : say.split(spanName(cell, input), termCount, left, right, write.new);
  },
};
