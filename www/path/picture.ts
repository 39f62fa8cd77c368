// The table during a path: empty but for what the question or the latest pick shows on it.
import type { Overlay } from "../board/overlay";
import { sameCell } from "../cells";
import type { Colour } from "../drawing/palette";
import { radiusOf, tileOf } from "../drawing/scene";
import { type Cell, Tone } from "../engine";
import { path, solved } from "../state/store";
import { pickCell, picked, question, topic } from "./progress";
import { answerCells, type Sight } from "./questions";

export function pathOverlay(): Overlay | undefined {
  if (path.value === undefined) return undefined;
  const sight: Sight = picked.value?.sight ?? question.value?.sight ?? {};
  const { entries, step, asked, atFault, spoilt = [] } = sight;
  const [isFinished, found] = [topic.value === "answer" || !topic.value, topic.value ? [] : answerCells(solved.value)];
  const labelsAt = (cell: Cell): string[] =>
    Array.from({ length: solved.value.layers }, (_, layer) => {
      const entry = entries?.findLast(({ state }) => sameCell(state.cell, cell) && state.layer === layer);
      return entry?.value.short ?? (sameCell(cell, asked) ? "?" : "");
    });
  const bringsValues = entries !== undefined || asked !== undefined;
  return {
    amend(scene) {
      if (isFinished) return { ...scene, step: undefined };
      if (scene.done > 0) return scene;
      const cells = scene.cells.map((cell) => {
        const labels = labelsAt(cell);
        return labels.some(Boolean) && cell.tone !== Tone.obstacle
          ? { ...cell, labels, tone: Tone.lightest + 8 }
          : cell;
      });
      return { ...scene, cells, step, next: undefined };
    },
    underValues(pen, scene) {
      const outline = (cell: Cell | undefined, colour: Colour, width: number): void => {
        if (!cell) return;
        pen.box(tileOf(scene, cell), radiusOf(scene), { fill: scene.colours[colour], alpha: 0.14 });
        pen.box(tileOf(scene, cell), radiusOf(scene), { stroke: scene.colours[colour], width });
      };
      for (const cell of spoilt) outline(cell, "danger", 1);
      for (const cell of found) outline(cell, "write", 4);
      outline(asked, "write", 3);
      outline(atFault, "danger", 4);
    },
    describe: bringsValues ? (cell) => ({ value: labelsAt(cell).join().replace(/^,+$/, ""), note: "" }) : undefined,
    touch: pickCell,
  };
}
