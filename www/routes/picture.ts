// The Routes tab's board: cells shaded by their share of whole routes, and the subject's routes as lines.

import { computed } from "@preact/signals";
import { camera } from "../board/camera";
import type { Overlay } from "../board/overlay";
import { inputAt, sameCell } from "../cells";
import type { Explanation } from "../drawing/formula";
import { joined, numbered, type Term } from "../drawing/formula";
import { between, drawHead, OFFSETS } from "../drawing/marks";
import { type Colour, palette, pixelPalette, toneColour, withRamp } from "../drawing/palette";
import type { Pen } from "../drawing/pen";
import { curveOf, routePath } from "../drawing/route";
import { digitsFrom, pointOf, radiusOf, type Scene, tileOf } from "../drawing/scene";
import type { Arrival } from "../engine";
import { type Cell, END, type Heading, type State, Tone } from "../engine";
import { formulaOf } from "../problems/explain";
import { chooses, hasObstacles, hovered, input, problemView, solved } from "../state/store";
import { few, preview, reaching, routes, type Shown, shown, subject, through } from "./state";
import { say } from "./words";

const DEPTH = 0.5;
const HEADINGS: Heading[] = ["right", "down", "diagonal"];
/** A longer route's pieces would hide the board. */
const MAX_PIECES = 16;

const colours = computed(() => withRamp(palette.value, "share"));
const tones = computed(() => routes.value?.tones());
const ties = computed(() =>
  chooses.value && reaching.value?.few !== 1 ? routes.value?.movesOnTheWay(subject.value) : undefined,
);

const explanation = computed((): Explanation | undefined => {
  if (!reaching.value || !through.value) return undefined;
  const { count, arrivals } = reaching.value;
  const parts = arrivals.map(({ count, heading }): Term => ({ text: count.short, colour: heading, arrow: heading }));
  const { whole, percent } = through.value;
  // Where a cell keeps its best route, the table's own formula says why that one won.
  const written = chooses.value ? solved.value.replay.story(subject.value, END).writes[0] : undefined;
  const sum = parts.length > 1 ? [...joined(parts, "+"), "=", count.short] : parts;
  return {
    terms: written ? formulaOf(written, solved.value) : sum,
    sentence: say.value.caption(
      numbered(subject.value, solved.value),
      count,
      chooses.value,
      whole.digits === "0" ? undefined : percent,
    ),
  };
});

/** The key to the shading. Under digits the board uses only the paler part of the ramp. */
export const shadingKey = computed(() => {
  const depth = camera.value.k >= digitsFrom(problemView.value, solved.value) ? DEPTH : 1;
  const stops = [0, 0.2, 0.4, 0.6, 0.8, 1].map(
    (root) => `${toneColour(colours.value, Tone.lightest + root * (Tone.rampLength - 1), depth)} ${root * root * 100}%`,
  );
  return `linear-gradient(90deg, ${stops.join()})`;
});

function lastHeading(route: State[], arrivals: Arrival[]): Colour {
  return arrivals.find(({ from }) => sameCell(from, route.at(-2)?.cell))?.heading ?? "ink";
}

function drawSources(pen: Pen, scene: Scene, cell: Cell, arrivals: Arrival[]): void {
  if (scene.picture) return;
  const width = Math.max(2, scene.k * 0.03);
  for (const { from, heading } of arrivals) {
    pen.box(tileOf(scene, from), radiusOf(scene), { stroke: scene.colours[heading], width });
  }
  pen.box(tileOf(scene, cell), radiusOf(scene), { stroke: scene.colours.ink, width });
}

/** Every move that some best route takes. */
function drawTies(pen: Pen, scene: Scene, headings: Uint8Array): void {
  const lines = scene.cells.flatMap((cell) =>
    HEADINGS.filter((_, bit) => (headings[cell.row * scene.input.cols + cell.col] ?? 0) & (1 << bit)).map((heading) => {
      const [from, to] = [pointOf(scene, cell, -OFFSETS[heading].x, -OFFSETS[heading].y), pointOf(scene, cell)];
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    }),
  );
  const width = Math.max(1.5, scene.k * 0.025);
  pen.path(lines.join(""), { stroke: scene.colours.ink, width, dash: [0.1, width * 2.4], alpha: 0.7 });
}

function drawAll(pen: Pen, scene: Scene, all: State[][], arrivals: Arrival[]): void {
  const gap = Math.min(0.11, 0.6 / all.length);
  const width = Math.max(1.2, scene.k * gap * 0.5);
  all.forEach((route, index) => {
    const stroke = scene.colours[lastHeading(route, arrivals)];
    // The first routes keep to the top right, so this order crosses least.
    pen.path(routePath(scene, route, ((all.length - 1) / 2 - index) * gap), { stroke, width, alpha: 0.85 });
  });
}

/** A best route is traced back from its end, as a program would recover it; any other is played from the start. */
function drawOne(pen: Pen, scene: Scene, { states, since, lasts }: Shown, colour: Colour, isBackward: boolean): void {
  const { k, colours, problemView, now } = scene;
  const order = isBackward ? states.toReversed() : states;
  const position = (lasts ? Math.max(0, Math.min(1, (now - since) / lasts)) : 1) * (order.length - 1);
  const index = Math.max(0, Math.min(Math.floor(position), order.length - 2));
  const [from, to = from] = order.slice(index, index + 2);
  if (!from || !to) return;
  const share = position - index;
  const [start, bend, end] = curveOf(scene, from, to);
  const turn = between(start, bend, share);
  const tip = between(turn, between(bend, end, share), share);
  const path = `${routePath(scene, order.slice(0, index + 1))}Q${turn.x} ${turn.y} ${tip.x} ${tip.y}`;
  const width = Math.max(2.5, k * 0.07);
  if (scene.picture) pen.path(path, { stroke: colours.card, width: width + 3 });
  if (problemView.drawPiece && !scene.picture) {
    pen.path(path, { stroke: colours[colour], width: width / 2, alpha: 0.8 });
    // Without motion, the piece is left at every stop instead.
    const stops = lasts === 0 && order.length <= MAX_PIECES ? order.slice(0, -1) : [];
    for (const stop of stops) problemView.drawPiece(pen, scene, stop, stop, 0, "muted");
    problemView.drawPiece(pen, scene, from, to, share, colour);
    return;
  }
  pen.path(path, { stroke: colours[colour], width });
  if (share > 0.05 && share < 1)
    drawHead(pen, turn, between(turn, tip, 1 + (2 * width) / (share * k)), width * 3.5, { fill: colours[colour] });
}

export function routesOverlay(): Overlay | undefined {
  const [engine, shades, arrivals] = [routes.value, tones.value, reaching.value?.arrivals];
  if (!engine || !shades || !arrivals) return undefined;
  const [cell, one, tied, ramp] = [subject.value, shown.value, ties.value, colours.value];
  const [all, isBackward, obstacle] = [one ? [] : few.value, chooses.value, problemView.value.obstacleColour];
  const whatIf = hovered.value && preview.value;
  return {
    amend: (scene) => ({
      ...scene,
      colours: ramp,
      depth: DEPTH,
      step: undefined,
      cells: scene.cells.map((each) => {
        const tone = shades[each.row * scene.input.cols + each.col] ?? 0;
        return { ...each, tone, halo: each.input && hasObstacles.value ? undefined : toneColour(ramp, tone, DEPTH) };
      }),
    }),
    picture: (region) => engine.picture(region, pixelPalette(ramp, obstacle)),
    underValues(pen, scene) {
      drawSources(pen, scene, cell, arrivals);
      if (tied && one) drawTies(pen, scene, tied);
      if (one) drawOne(pen, scene, one, lastHeading(one.states, arrivals), isBackward);
      else drawAll(pen, scene, all, arrivals);
    },
    hint: whatIf && say.value.answerIfToggled(inputAt(input.value, whatIf.cell) === 0, whatIf.answer),
    movesUntil: one && one.since + one.lasts,
    explanation: explanation.value,
  };
}
