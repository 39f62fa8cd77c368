// The board in My code: a mistake's table with the right values beside it, or the learner's own.

import type { Overlay } from "../board/overlay";
import { type Explanation, entryName } from "../drawing/formula";
import type { Colour } from "../drawing/palette";
import { DIGIT_WIDTH, type Pen } from "../drawing/pen";
import { cellOf, pointOf, radiusOf, type Scene, SMALLEST_TYPE, sceneCell, tileOf } from "../drawing/scene";
import type { Finding, Findings } from "../engine";
import { type Cell, END, type State, type Step, Tone, type Value } from "../engine";
import { words } from "../locales";
import { explain, formulaOf, placeOf } from "../problems/explain";
import { step } from "../state/playback";
import { done, input, solved } from "../state/store";
import { findings } from "./state";
import { replayed } from "./watching";
import { say } from "./words";

/** Each has a line of its own as well as a colour; `debug.css` draws the same in the key. */
const OUTLINES: Partial<Record<Finding, { colour: Colour; width: number; dash?: number[] }>> = {
  harmless: { colour: "muted", width: 1.5, dash: [0.1, 4] },
  inherited: { colour: "danger", width: 1.5, dash: [5, 5] },
  wrong: { colour: "danger", width: 2 },
  firstWrong: { colour: "danger", width: 5 },
};

/** A learner's own value, if the cell has room for it. */
export function fitted(scene: Scene, label: string): string {
  return label.length * SMALLEST_TYPE * DIGIT_WIDTH < scene.k * scene.problemView.labelShare ? label : "…";
}

/** Two long numbers that round alike can be told apart only by their last digits. */
function tagFor(right: Pick<Value, "short" | "digits">, theirs = ""): string {
  const isAlike = right.short.startsWith("≈") && Math.abs(Number(theirs) / Number(right.digits) - 1) < 0.001;
  return isAlike ? `…${right.digits.slice(-4)}` : right.short;
}

/** The right value: along the foot of a cell, or where it has several, beside that one if there is room. */
function drawRight(pen: Pen, scene: Scene, { cell, layer }: State, label: string): void {
  const { k, colours, problemView } = scene;
  const size = Math.max(SMALLEST_TYPE, Math.min(k * 0.17, (k * 0.86) / (label.length * DIGIT_WIDTH)));
  const width = size * (label.length * DIGIT_WIDTH + 0.7);
  const drawn = sceneCell(scene, cell);
  const place = problemView.tagPlace
    ? drawn && problemView.tagPlace(scene, drawn, layer, width)
    : pointOf(scene, cell, 0, 0.42);
  if (!place) return;
  const { x, y } = place;
  pen.box({ x: x - width / 2, y: y - size * 0.7, width, height: size * 1.4 }, size * 0.4, { fill: colours.diagonal });
  pen.text(label, { x, y }, { size, colour: colours.card });
}

function drawFindings(pen: Pen, scene: Scene, cells: Finding[]): void {
  const { region, colours } = scene;
  for (let row = region.row; row < region.row + region.rows; row++) {
    for (let col = region.col; col < region.col + region.cols; col++) {
      const outline = OUTLINES[cells[row * scene.solved.cols + col] ?? "same"];
      if (!outline) continue;
      const [tile, stroke] = [tileOf(scene, { row, col }), colours[outline.colour]];
      pen.box(tile, radiusOf(scene), { fill: stroke, alpha: scene.picture ? 0.5 : 0.08 });
      if (!scene.picture || outline.width > 2)
        pen.box(tile, radiusOf(scene), { stroke, width: outline.width, dash: outline.dash });
    }
  }
}

function wrongStep(facts: Step, { mistake, parting }: NonNullable<typeof replayed.value>): Explanation {
  const [text, right] = [say.value.replay, mistake.rightResult(facts.number)];
  const result = facts.write?.new ?? facts.total;
  const isFlagged = facts.kind === "hit";
  const terms =
    facts.kind === "total"
      ? [{ text: words.value.answer.word, colour: "write" as const }, "=", result?.short ?? ""]
      : isFlagged
        ? [entryName(facts.focus.cell, solved.value, "visited")]
        : explain(facts, { ...solved.value, input: parting.reading }).terms;
  const place = facts.kind === "total" ? undefined : placeOf(facts.write?.state ?? facts.focus, solved.value);
  if (facts.number < (parting.step ?? END)) return { terms, sentence: text.same };
  if (isFlagged) return { terms, sentence: text.skipped(place ?? "") };
  const differs = result !== undefined && result.digits !== (right ?? "0");
  if (!differs) return { terms, sentence: text.goesOn };
  return { terms, sentence: text.differs(facts.number === parting.step, place, result.digits, right ?? "0") };
}

/** For the panel, which on a phone is in sight when the caption is not. */
export function partingSentence(): string | undefined {
  const facts = replayed.value?.wrong.step(replayed.value.parting.step ?? 0);
  return replayed.value && (facts ? wrongStep(facts, replayed.value).sentence : say.value.replay.neverParts);
}

function replayOverlay(now: NonNullable<typeof replayed.value>): Overlay {
  const { right, wrong, parting } = now;
  const hasParted = done.value >= (parting.step ?? END);
  const isInStep = parting.isStepwise && (solved.value.method === "table" || done.value === parting.step);
  const rightDone = isInStep ? done.value : END;
  return {
    overValues(pen, scene) {
      if (!hasParted || scene.picture) return;
      const [theirs, ours] = [
        wrong.labels(scene.region, scene.done, END),
        right.labels(scene.region, rightDone, END),
      ].map((all) => all.split(";"));
      const short = right.labels(scene.region, rightDone, Math.floor(scene.k / 7)).split(";");
      scene.cells.forEach((cell, index) => {
        const [mine = [], truth = [], tags = []] = [theirs, ours, short].map((all) => all?.[index]?.split(","));
        mine.forEach((value, layer) => {
          if (value === "" || value === (truth[layer] || "0") || value.endsWith("∞")) return;
          pen.box(tileOf(scene, cell), radiusOf(scene), { stroke: scene.colours.danger, width: 2.5 });
          drawRight(
            pen,
            scene,
            { cell, layer },
            tagFor({ short: tags[layer] || "0", digits: truth[layer] ?? "" }, value),
          );
        });
      });
    },
    focus: cellOf(step.value),
    explanation: step.value && wrongStep(step.value, now),
    explain(number) {
      const facts = wrong.step(number);
      return facts && wrongStep(facts, now);
    },
  };
}

function tableOverlay({ labels, cells, first, runsBackward }: Findings): Overlay {
  const { cols } = input.value;
  const at = ({ row, col }: Cell): number => row * cols + col;
  const [theirs, facts] = first ?? [];
  const [text, key] = [say.value.table, say.value.table.key];
  return {
    amend: (scene) => ({
      ...scene,
      step: undefined,
      cells: scene.cells.map((cell) => {
        const own = (labels[at(cell)] ?? "").split(",").map((label) => fitted(scene, label));
        return { ...cell, labels: own, tone: Tone.zero, marks: 0 };
      }),
    }),
    underValues: (pen, scene) => drawFindings(pen, scene, cells),
    overValues(pen, scene) {
      if (facts?.write && !scene.picture) drawRight(pen, scene, facts.focus, tagFor(facts.write.new, theirs?.digits));
    },
    describe: (cell) => {
      const finding = cells[at(cell)] ?? "same";
      return { value: labels[at(cell)] ?? "", note: finding === "same" ? "" : `, ${key[finding]}` };
    },
    focus: facts?.focus.cell,
    explanation:
      theirs && facts?.write
        ? {
            terms: runsBackward ? [] : formulaOf(facts, solved.value),
            sentence: text.first(placeOf(facts.focus, solved.value), theirs, facts.write.new),
          }
        : { terms: [], sentence: text.shown },
  };
}

export function debugOverlay(): Overlay | undefined {
  if (replayed.value?.wrong === solved.value.replay) return replayOverlay(replayed.value);
  return findings.value && tableOverlay(findings.value);
}
