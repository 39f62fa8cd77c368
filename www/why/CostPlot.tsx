// Each method's cost as the input grows to the judge's size. Both scales are logarithmic.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { costGrowth, type GrowthPoint } from "../engine";
import { METHODS } from "../learn/costs";
import { words } from "../locales";
import { grouped } from "../locales/numbers";
import { cardOf, sizeOf } from "../problems";
import { input, problem } from "../state/store";
import { isPlotWanted } from "../state/ui";
import { say } from "./words";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [330, 180, 34, 22, 6, 20];
/** As powers of ten: the top of the plot, and what a judge allows in a second. */
const [HIGHEST, ALLOWED] = [12, 8];
const POWERS = { 0: "1", 4: "10⁴", 8: "10⁸", 12: "10¹²" };
const HUES = { search: "hit", topDown: "down", table: "diagonal" };

const judge = computed(() => input.value.judge);
const points = computed(() => costGrowth(judge.value));

/** Where counting has stopped, brute force goes on as steeply as it last rose. */
function searchLine(all: GrowthPoint[]): [size: number, power: number][] {
  const counted = all.flatMap(({ size, search }): [number, number][] => (search === undefined ? [] : [[size, search]]));
  const [[size = 1, power = 0] = [], [nextSize = 2, nextPower = 0] = []] = counted.slice(-2);
  const slope = (nextPower - power) / Math.log10(nextSize / size);
  return all.map((point) => [point.size, point.search ?? power + slope * Math.log10(point.size / size)]);
}

export function CostPlot(): JSX.Element {
  const [text, all, element] = [say.value.plot, points.value, useRef<HTMLElement>(null)];
  useLayoutEffect(() => {
    // Once the tree above it has been drawn.
    if (isPlotWanted.peek()) setTimeout(() => element.current?.scrollIntoView({ block: "center" }), 200);
    isPlotWanted.value = false;
  }, []);
  const [first = 2, last = 3] = [all[0]?.size, all.at(-1)?.size];
  const x = (size: number): number => LEFT + ((WIDTH - LEFT - RIGHT) * Math.log(size / first)) / Math.log(last / first);
  const y = (power: number): number => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * power) / HIGHEST;
  const lines = {
    search: searchLine(all),
    topDown: all.map((it) => [it.size, it.topDown]),
    table: all.map((it) => [it.size, it.table]),
  };
  const counted = all.filter(({ search }) => search !== undefined).length;
  const through = (line: number[][]): string => line.map(([size = 1, power = 0]) => `${x(size)},${y(power)}`).join(" ");
  const tooSlow = all[lines.search.findIndex(([, power]) => power > ALLOWED)];
  const sizes = [
    first,
    ...[10, 100, 1e3, 1e4, 1e5].filter((size) => x(size) > LEFT + 20 && x(size) < x(last) - 48),
    last,
  ];
  const size = (point: GrowthPoint | undefined): string =>
    sizeOf({ problem: problem.value, dimensions: point?.dimensions ?? [] });
  const summary = tooSlow ? text.tooSlow(size(tooSlow), size(all.at(-1))) : text.fastEnough(size(all.at(-1)));
  const [searchGrowth, tableGrowth] = cardOf(problem.value).growth;
  return (
    <section class="cost-plot" ref={element}>
      <h3>{text.title}</h3>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        {Object.entries(POWERS).map(([power, label]) => (
          <g key={power} transform={`translate(0 ${y(Number(power))})`}>
            <path class={Number(power) === ALLOWED ? "allowed" : "grid"} d={`M${LEFT} 0H${WIDTH - RIGHT}`} />
            <text x={LEFT - 4} text-anchor="end">
              {label}
            </text>
          </g>
        ))}
        <text class="allowed" x={WIDTH - RIGHT} y={y(ALLOWED) - 8}>
          {text.allowed}
        </text>
        {sizes.map((each) => (
          <text key={each} x={x(each)} y={HEIGHT - 8} text-anchor={each === last && each > 9999 ? "end" : "middle"}>
            {each === first ? `n = ${each}` : grouped(each)}
          </text>
        ))}
        {/* An inner picture cuts a line off where it leaves the plot. */}
        <svg y={TOP} height={HEIGHT - TOP} viewBox={`0 ${TOP} ${WIDTH} ${HEIGHT - TOP}`} aria-hidden="true">
          {METHODS.map((id) => (
            <g key={id} class={`line ${HUES[id]}`} data-method={id}>
              <polyline points={through(lines[id].slice(0, counted))} />
              <polyline class="estimated" points={through(lines[id].slice(counted - 1))} />
            </g>
          ))}
        </svg>
      </svg>
      <ul class="growth">
        {METHODS.map((id) => (
          <li key={id} class={HUES[id]} data-method={id}>
            {words.value.learn.methods[id]} <code>O({id === "search" ? searchGrowth : tableGrowth})</code>
          </li>
        ))}
      </ul>
      <p class="quiet">
        {summary} {text.how(/x/.test(tableGrowth))} {counted < all.length && text.estimated}
      </p>
    </section>
  );
}
