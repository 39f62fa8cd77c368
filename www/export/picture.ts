// A picture is the screen's own layers on a sheet of fixed size, with the caption below.

import { camera, isZoomed, visibleRegion } from "../board/camera";
import type { Overlay } from "../board/overlay";
import { roomBelow } from "../cells";
import type { Explanation } from "../drawing/formula";
import { drawBoard } from "../drawing/layers";
import type { Palette } from "../drawing/palette";
import { canvasPen, type Pen } from "../drawing/pen";
import { rulerRoom } from "../drawing/rulers";
import { cellOf, sceneOf } from "../drawing/scene";
import type { Cell, Region, Solved } from "../engine";
import inter from "../generated/inter.woff2?inline";
import { tableViewOf } from "../problems";
import { CAPTION_HEIGHT, drawCaption } from "./caption";
import { svgOf } from "./svgPen";

export interface Subject {
  solved: Solved;
  done: number;
  colours: Palette;
  overlay?: Overlay;
  explanation?: Explanation;
  /** The part of the board, and a cell's side; the whole board if unset. */
  window?: { region: Region; k: number };
}

export interface Picture {
  width: number;
  height: number;
  background: string;
  title: string;
  draw(pen: Pen): void;
}

const MARGIN = { left: 18, top: 12, right: 20, bottom: 14 };
const LARGEST = { cell: 84, width: 760, height: 600 };
/** Room for the longest sentence in two lines. */
const NARROWEST_WITH_CAPTION = 600;

/** What is on screen, if that is less than the whole board; moved, if need be, to hold the step. */
export function windowOnScreen({ rows, cols, replay }: Solved, followed?: number): Subject["window"] {
  if (!isZoomed.value) return undefined;
  const [region, cell] = [visibleRegion.value, followed ? cellOf(replay.step(followed)) : undefined];
  const start = (axis: keyof Cell, length: number, limit: number): number => {
    const isInside = !cell || (cell[axis] > region[axis] && cell[axis] < region[axis] + length);
    return isInside ? region[axis] : Math.max(0, Math.min(cell[axis] - (length >> 1), limit - length));
  };
  const corner = { row: start("row", region.rows, rows), col: start("col", region.cols, cols) };
  return { region: { ...region, ...corner }, k: camera.value.k };
}

export function compose({ solved, done, colours, overlay, explanation, window }: Subject): Picture {
  const { rows, cols } = solved;
  const region = window?.region ?? { row: 0, col: 0, rows, cols };
  const k = window?.k ?? Math.min(LARGEST.cell, LARGEST.width / cols, LARGEST.height / rows);
  const rulers = rulerRoom(solved, 1);
  const [left, top] = [MARGIN.left + Math.max(rulers.x, 26), MARGIN.top + rulers.y];
  const size = { width: region.cols * k, height: region.rows * k };
  const width = Math.ceil(Math.max(size.width + left + MARGIN.right, explanation ? NARROWEST_WITH_CAPTION : 0));
  const bottom = Math.ceil(top + size.height + roomBelow(solved) * k + MARGIN.bottom);
  const centred = (width - size.width + MARGIN.left - MARGIN.right) / 2;
  const stage = { x: Math.round(Math.max(centred, rulers.x + MARGIN.left / 2)), y: top, ...size };
  const view = { x: stage.x - region.col * k, y: stage.y - region.row * k, k };
  const still = { now: Number.POSITIVE_INFINITY, progress: 1, flash: 0, textScale: 1 };
  return {
    width,
    height: bottom + (explanation ? CAPTION_HEIGHT : 0),
    background: colours.card,
    title: explanation?.sentence ?? "Puddlejump",
    draw(pen) {
      drawBoard(
        pen,
        sceneOf({
          solved,
          done,
          colours,
          overlay,
          problemView: tableViewOf(solved),
          camera: view,
          stage,
          region,
          ...still,
        }),
      );
      if (!explanation) return;
      const area = { x: 0, y: bottom, width, height: CAPTION_HEIGHT };
      // Routes and arcs may run on past the window.
      pen.box(area, 0, { fill: colours.card });
      drawCaption(pen, explanation, area, colours);
    },
  };
}

export function onCanvas({ width, height, background, draw }: Picture, ratio: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  draw(canvasPen(canvas, width, height, background, ratio));
  return canvas;
}

export function asSvg(picture: Picture): string {
  return svgOf({ ...picture, font: inter }, picture.draw);
}
