import type { ComponentChildren, JSX } from "preact";
import { Icon, LayerMark } from "../controls/Icon";
import { BOLT } from "../drawing/walk";
import { type Heading, recurses } from "../engine";
import { words } from "../locales";
import { wordsOf } from "../problems";
import { info, input, problemView, solved } from "../state/store";

const HEADINGS: Heading[] = ["down", "right", "diagonal"];
const TABLE_ONLY = ["hatch", "dashed", "nextArc"];

const shape = (data: string): JSX.Element => (
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <path d={data} />
  </svg>
);

/** What goes inside a legend's swatch; the style sheet draws the rest. */
const SWATCHES: Record<string, ComponentChildren> = {
  badge: "2",
  zeroBadge: "0",
  weak: <Icon name="right" />,
};

export function Legend(): JSX.Element {
  const { learn } = words.value;
  const { legend, layers = [] } = wordsOf(input.value);
  const { method } = solved.value;
  const [isWalk, walksRoutes] = [
    recurses(solved.value),
    info.value.hasRoutes && (method === "search" || method === "memo"),
  ];
  const about = walksRoutes ? learn.aboutRoutes : learn.aboutCalls;
  const terrain = Object.entries(legend).filter(([swatch]) => !isWalk || !TABLE_ONLY.includes(swatch));
  const colours = problemView.value
    .rule(input.value)
    .flat()
    .map((term) => typeof term === "object" && term.colour);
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
      {isWalk && entry("route", null, about.route)}
      {isWalk && method !== "search" && entry("bolt", shape(BOLT), learn.hit)}
      {HEADINGS.filter((heading) => colours.includes(heading) && !(heading in legend)).map((heading) =>
        entry(heading, <Icon name={heading} />, (walksRoutes ? learn.moved : learn.read)[heading]),
      )}
      {layers.map((name, layer) => entry("bare", <LayerMark layer={layer} label={name} />, name))}
      {terrain.map(([swatch, text]) =>
        entry(swatch, problemView.value.swatches?.[swatch]?.map(shape) ?? SWATCHES[swatch], text),
      )}
      {entry("changed", null, learn.changed)}
    </ul>
  );
}
