import type { ComponentChildren, JSX } from "preact";
import { FLAG, HOUSE } from "../board/marks";
import { BOLT } from "../board/walk";
import type { Heading } from "../engine";
import { words } from "../locales";
import { Icon, Lie } from "../panels/Icon";
import { look } from "../problems";
import { PUDDLE } from "../problems/puddles";
import { problem, solved } from "../state/solved";

const HEADINGS: Heading[] = ["down", "right", "diagonal"];
const TABLE_ONLY = ["hatch", "dashed", "nextArc"];

const shape = (data: string): JSX.Element => (
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <path d={data} />
  </svg>
);

/** What goes inside a legend's swatch; the style sheet draws the rest. */
const SWATCHES: Record<string, ComponentChildren> = {
  puddle: shape(PUDDLE),
  ends: [shape(HOUSE), shape(FLAG)],
  badge: "2",
  zeroBadge: "0",
  nextArc: shape("M8 70Q50 0 92 70"),
  weak: <Icon name="right" />,
};

export function Legend(): JSX.Element {
  const { learn, problems } = words.value;
  const { legend, layers = [] } = problems[problem.value];
  const { method } = solved.value;
  const terrain = Object.entries(legend).filter(([swatch]) => method === "table" || !TABLE_ONLY.includes(swatch));
  const colours = look.value.rule.flat().map((term) => typeof term === "object" && term.colour);
  const entry = (swatch: string, content: ComponentChildren, text: string): JSX.Element => (
    <li key={text}>
      <span class={`swatch ${swatch}`} aria-hidden="true">
        {content}
      </span>
      {text}
    </li>
  );
  return (
    <ul class="legend">
      {entry("write", null, learn.written)}
      {method !== "table" && entry("route", null, learn.route)}
      {method === "memo" && entry("bolt", shape(BOLT), learn.hit)}
      {HEADINGS.filter((heading) => colours.includes(heading)).map((heading) =>
        entry(heading, <Icon name={heading} />, (method === "table" ? learn.read : learn.moved)[heading]),
      )}
      {layers.map((name, layer) => entry("bare", <Lie layer={layer} label={name} />, name))}
      {terrain.map(([swatch, text]) => entry(swatch, SWATCHES[swatch], text))}
      {entry("changed", null, learn.changed)}
    </ul>
  );
}
