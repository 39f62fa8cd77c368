// Brute force's calls as a tree. Repeats are marked, and what lies below them folds away when the cache is on.
import { computed, useSignal } from "@preact/signals";
import { type HierarchyPointNode, stratify, tree } from "d3-hierarchy";
import type { JSX } from "preact";
import { indicesOf } from "../drawing/formula";
import { callTree, type Solved, type TreeCall } from "../engine";
import { costed } from "../learn/costs";
import { words } from "../locales";
import { wordsOf } from "../problems";
import { solved } from "../state/store";
import { say } from "./words";

const [LEVEL, HEIGHT, LETTER, PADDING, GAP] = [36, 20, 6.7, 8, 3];
/** It shrinks this far to fit, and scrolls after that. */
const LEAST_SCALE = 0.8;

interface Placed {
  x: number;
  y: number;
}

const calls = computed(() => (costed.value ? callTree(costed.value) : []));

function labelOf({ state }: TreeCall, table: Solved): string {
  if (!state) return words.value.answer.word;
  const layer = wordsOf(table.input).layers ? "→↓↘"[state.layer] : state.layer;
  const indices = indicesOf(state.cell, { ...table, method: "table" });
  return [...indices, ...(table.layers > 1 ? [layer] : [])].join(",");
}

/** Only these calls, by their places in the list. */
function layOut(all: TreeCall[], kept: number[], width: number): Map<number, Placed> {
  const parentId = (at: number): string | undefined => all[at]?.caller?.toString();
  const root = stratify<number>().id(String).parentId(parentId)(kept);
  const nodes: HierarchyPointNode<number>[] = tree<number>()
    .nodeSize([width + GAP, LEVEL])
    .separation(() => 1)(root)
    .descendants();
  const across = nodes.map(({ x }) => x);
  const middle = (Math.min(...across) + Math.max(...across)) / 2;
  return new Map(nodes.map(({ data, x, y }) => [data, { x: x - middle, y }]));
}

export function CallTree(): JSX.Element | null {
  const [text, all, hasCache] = [say.value.tree, calls.value, useSignal(false)];
  if (all.length < 2 || costed.value !== solved.value.input) return null;
  const bare = all.map((call) => labelOf(call, solved.value));
  const isLine = solved.value.outline === "line";
  const labels = bare.map((label, at) => (isLine && all[at]?.state ? `go(${label})` : label));
  const width = PADDING + LETTER * Math.max(...labels.slice(1).map((label) => label.length));
  /** The repeat that it lies below, if there is one. */
  const foldsInto = (at: number): number | undefined => {
    const caller = all[at]?.caller;
    return caller === undefined ? undefined : (foldsInto(caller) ?? (all[caller]?.isRepeat ? caller : undefined));
  };
  const every = all.map((_, at) => at);
  const kept = every.filter((at) => !hasCache.value || foldsInto(at) === undefined);
  const [whole, now] = [[...layOut(all, every, width).values()], layOut(all, kept, width)];
  const placeOf = (at: number): Placed => now.get(at) ?? now.get(foldsInto(at) ?? 0) ?? { x: 0, y: 0 };
  const span = 2 * Math.max(...whole.map(({ x }) => x)) + Math.max(width, 60) + 2;
  const depth = Math.max(...whole.map(({ y }) => y)) + HEIGHT + 2;
  const isCall = (at: number): boolean => all[at]?.state !== undefined;
  const [count, different] = [
    kept.filter(isCall).length,
    every.filter((at) => isCall(at) && !all[at]?.isRepeat).length,
  ];
  const summary = hasCache.value ? text.cached(count, count - different) : text.calls(count, different);
  return (
    <section class="call-tree">
      <h3>{text.title}</h3>
      <p class="quiet">{text.about(isCall(0) ? `go(${bare[0]?.replaceAll(",", ", ")})` : undefined)}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it. */}
      <div class="branches" tabIndex={0}>
        <svg
          viewBox={`${-span / 2} ${-HEIGHT / 2 - 1} ${span} ${depth}`}
          style={{ minWidth: span * LEAST_SCALE, maxWidth: span * 1.15 }}
          role="img"
          aria-label={summary}
        >
          <g key={String(hasCache.value)} class="links">
            {kept.slice(1).map((at) => {
              const [from, to] = [placeOf(all[at]?.caller ?? 0), placeOf(at)];
              return <path key={at} d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />;
            })}
          </g>
          {all.map(({ isRepeat }, at) => {
            const own = at === 0 ? Math.max(width, PADDING + LETTER * (labels[0]?.length ?? 0)) : width;
            return (
              <g
                key={at}
                class={`call ${isRepeat ? "hit" : ""}`}
                style={{ transform: `translate(${placeOf(at).x}px, ${placeOf(at).y}px)`, opacity: now.has(at) ? 1 : 0 }}
              >
                <rect x={-own / 2} y={-HEIGHT / 2} width={own} height={HEIGHT} rx={5} />
                <text>{labels[at]}</text>
              </g>
            );
          })}
        </svg>
      </div>
      <div class="heading">
        <p role="status">{summary}</p>
        <label>
          <input
            type="checkbox"
            checked={hasCache.value}
            onChange={({ currentTarget }) => {
              hasCache.value = currentTarget.checked;
            }}
          />
          {text.cache}
        </label>
      </div>
    </section>
  );
}
