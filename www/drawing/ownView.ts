// How a learner's own table is drawn: plain values, or a line for each layer.

import { sameCell } from "../cells";
import type { State } from "../engine";
import { arrival, drawValue, fittedSize } from "./marks";
import type { Pen } from "./pen";
import { drawReads } from "./reads";
import { pointOf, type Scene, type SceneCell, SMALLEST_TYPE, type TableView } from "./scene";

const LAYERS_HEIGHT = 0.84;

function drawLayers(pen: Pen, scene: Scene, cell: SceneCell, names: string[]): void {
  const { step, colours, k } = scene;
  const pitch = LAYERS_HEIGHT / names.length;
  names.forEach((name, layer) => {
    const [label, dy] = [cell.labels[layer], (layer + 0.5) * pitch - LAYERS_HEIGHT / 2];
    const isHere = (state: State | undefined): boolean => sameCell(state?.cell, cell) && state?.layer === layer;
    const [read, isWritten] = [step?.reads.find(({ state }) => isHere(state)), isHere(step?.write?.state)];
    if (!label) return;
    const small = Math.max(SMALLEST_TYPE, k * 0.11);
    pen.text(name.slice(0, 2), pointOf(scene, cell, -0.4, dy), {
      size: small,
      colour: colours.muted,
      weight: 400,
      align: "left",
    });
    pen.text(label, pointOf(scene, cell, 0.38, dy), {
      size: fittedSize(label, k * 0.6, k * Math.min(pitch * 0.85, 0.24)),
      colour: colours[read?.heading ?? "ink"],
      weight: read || isWritten ? 700 : 400,
      alpha: isWritten ? arrival(scene, cell) : 1,
      align: "right",
    });
  });
}

export function ownView(layerNames: string[]): TableView {
  if (layerNames.length === 0) {
    return {
      digitsFrom: 30,
      labelShare: 0.88,
      drawValues: (pen, scene, cell) => drawValue(pen, scene, cell),
      drawMoves: drawReads,
    };
  }
  return {
    digitsFrom: 20 * Math.max(layerNames.length, 2),
    labelShare: 0.6,
    isDense: true,
    drawValues: (pen, scene, cell) => drawLayers(pen, scene, cell, layerNames),
    drawMoves: drawReads,
  };
}
