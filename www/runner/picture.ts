// The board while it replays the learner's own table.

import type { Overlay } from "../board/overlay";
import { drawFindings, drawRight, fitted, tagFor } from "../debug/picture";
import { say as debugWords } from "../debug/words";
import type { Explanation } from "../drawing/formula";
import { joined, type Term } from "../drawing/formula";
import { drawReads } from "../drawing/reads";
import type { Scene, SceneCell } from "../drawing/scene";
import type { Mention, Showcase } from "../engine";
import { END, Mark } from "../engine";
import { placeOf } from "../problems/explain";
import { step } from "../state/playback";
import { done, solved } from "../state/store";
import { recording, replaying } from "./replaying";
import { say } from "./words";

const MAX_TERMS = 4;

/** Entries not yet written show what the program began with. */
function withInitial(scene: Scene, cell: SceneCell, { initial }: Showcase): SceneCell {
  const began = initial[cell.row * scene.input.cols + cell.col]?.split(",") ?? [];
  const labels = began.map((label, layer) => cell.labels[layer] || fitted(scene, label));
  return { ...cell, labels, marks: cell.labels.some(Boolean) ? cell.marks : Mark.collecting };
}

export function firstWrongSentence({ findings, firstWrongStep = 0 }: Showcase): string | undefined {
  const [theirs, facts] = findings?.first ?? [];
  if (!theirs || !facts?.write) return undefined;
  const { values, writes } = solved.value.replay.story(facts.focus.cell, END);
  const isWritten = writes.some(({ focus }) => focus.layer === facts.focus.layer);
  const place = placeOf(facts.focus, solved.value);
  const sentence = debugWords.value.table.first(place, values[facts.focus.layer] ?? theirs, facts.write.new);
  const line = isWritten && recording.value?.tables?.note(firstWrongStep)?.line;
  return `${sentence} ${line ? say.value.table.writtenAt(line) : say.value.table.unwritten}`;
}

function explanation(showcase: Showcase, number: number): Explanation {
  const [text, facts, now] = [say.value.table, solved.value.replay.step(number), recording.value?.tables?.note(number)];
  const wrong = number === showcase.firstWrongStep ? firstWrongSentence(showcase) : undefined;
  if (!facts || !now) return { terms: [], sentence: wrong ?? text.before(showcase.name) };
  const term = ({ entry, value, heading }: Mention): Term => ({
    text: `${entry}: ${value.short}`,
    colour: heading ?? "plain",
  });
  const reads = joined(
    [...now.reads.slice(0, MAX_TERMS).map(term), ...(now.reads.length > MAX_TERMS ? ["…"] : [])],
    ",",
  );
  const place = placeOf(facts.focus, solved.value);
  return {
    terms: [
      { text: now.write.entry, colour: "write" },
      "=",
      now.write.value.short,
      ...(reads.length ? ["⇐", ...reads] : []),
    ],
    sentence: wrong ?? (now.line ? text.stores(now.line, now.write.value, place) : text.keeps(now.write.value, place)),
  };
}

export function ownTableOverlay(): Overlay | undefined {
  if (replaying.value?.replay !== solved.value.replay) return undefined;
  const { showcase } = replaying.value;
  const { cells = [], first } = showcase.findings ?? {};
  const [facts, isOver] = [first?.[1], done.value === solved.value.steps];
  const isMarked = done.value >= (showcase.firstWrongStep ?? END);
  const marked = isOver ? cells : isMarked ? cells.map((finding) => (finding === "firstWrong" ? finding : "same")) : [];
  return {
    amend: (scene) => ({
      ...scene,
      problemView: { ...scene.problemView, drawMoves: drawReads },
      cells: scene.cells.map((cell) => withInitial(scene, cell, showcase)),
    }),
    underValues: (pen, scene) => drawFindings(pen, scene, marked),
    overValues(pen, scene) {
      if (isMarked && facts?.write && !scene.picture)
        drawRight(pen, scene, facts.focus, tagFor(facts.write.new, first?.[0].digits));
    },
    focus: (done.value === showcase.firstWrongStep ? facts : step.value)?.focus.cell,
    explanation: explanation(showcase, done.value),
    explain: (number) => explanation(showcase, number),
  };
}
