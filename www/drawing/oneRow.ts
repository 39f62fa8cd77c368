// What the one-row method adds to the picture: the cells that the row holds now, over the faded rest of the table.
import { exists, sameCell } from "../cells";
import { Mark, Tone } from "../engine";
import type { Pen } from "./pen";
import { radiusOf, type Scene, type SceneCell, sceneCell, tileOf } from "./scene";

export function drawOneRow(pen: Pen, scene: Scene): void {
  const { solved, step, colours, cells, k } = scene;
  const onward = solved.replay.step(1)?.focus.cell.row ? -1 : 1;
  const isWritten = (cell: SceneCell): boolean => cell.tone !== Tone.unwritten;
  const isHeld = (cell: SceneCell): boolean => {
    const next = sceneCell(scene, { row: cell.row + onward, col: cell.col });
    // Past the edge of the view, only the step tells how far the row has got.
    const isNear = step?.kind === "total" || Math.abs(cell.row - (step?.focus.cell.row ?? 0)) <= 1;
    return isWritten(cell) && (next ? !isWritten(next) : isNear);
  };
  for (const cell of cells.filter((each) => exists(solved, each))) {
    const isInStep = [step?.focus, ...(step?.reads ?? []).map(({ state }) => state)].some((it) =>
      sameCell(it?.cell, cell),
    );
    const isSpoilt = solved.method === "wrongWay" && (cell.marks & Mark.changed) > 0;
    if (isHeld(cell) && (!isInStep || isSpoilt)) {
      const ink = {
        stroke: isSpoilt ? colours.danger : colours.ink,
        width: Math.max(1.5, k * (isSpoilt ? 0.045 : 0.025)),
      };
      pen.box(tileOf(scene, cell), radiusOf(scene), ink);
    } else if (!isInStep) {
      pen.box(tileOf(scene, cell, 1), radiusOf(scene), { fill: colours.card, alpha: isWritten(cell) ? 0.62 : 0.8 });
    }
  }
}
