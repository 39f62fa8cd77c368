// The one place that paints. State changes only ask for a frame, so a paused page does no work.

import { computed, effect } from "@preact/signals";
import { drawBoard } from "../drawing/layers";
import { palette } from "../drawing/palette";
import { canvasPen } from "../drawing/pen";
import { sceneOf } from "../drawing/scene";
import { words } from "../locales";
import { reducedMotion } from "../media";
import { motionStart } from "../state/playback";
import { answerHidden, done, editedAt, hovered, selected, solved, tableView } from "../state/store";
import { failure } from "../state/ui";
import { camera, stage, textScale, viewport, visibleRegion } from "./camera";
import type { CellGrid } from "./cellGrid";
import { overlay } from "./overlay";
import { drawOverview, hasOverview } from "./overview";

const MOTION_MS = 380;
const FLASH_MS = 900;

const still = computed(() => ({
  solved: solved.value,
  done: done.value,
  problemView: tableView.value,
  colours: palette.value,
  camera: camera.value,
  stage: stage.value,
  textScale: textScale.value,
  region: visibleRegion.value,
  selected: selected.value,
  hovered: hovered.value,
  overlay: overlay.value,
  showsAhead: !answerHidden.value,
}));

export function startFrames(
  canvas: HTMLCanvasElement,
  overview: HTMLCanvasElement,
  cellGrid: CellGrid,
): (() => void)[] {
  let isRequested = false;
  let gridIsStale = true;
  const request = (): void => {
    if (!isRequested) requestAnimationFrame(paint);
    isRequested = true;
  };

  function paint(): void {
    isRequested = false;
    if (failure.value !== undefined) return;
    const now = performance.now();
    const time = Math.min(1, (now - (motionStart.value ?? -Infinity)) / MOTION_MS);
    const fading = Math.max(0, 1 - (now - editedAt.value) / FLASH_MS);
    const flash = reducedMotion.value ? Math.ceil(fading) : fading;
    const scene = sceneOf({ ...still.value, now, progress: time * time * (3 - 2 * time), flash });
    drawBoard(canvasPen(canvas, viewport.value.width, viewport.value.height, scene.colours.card), scene);
    overlay.value?.drawBeside?.(scene);
    if (hasOverview.value) drawOverview(overview, scene);
    if (gridIsStale) cellGrid.update();
    gridIsStale = false;
    if ((time < 1 && !scene.picture) || fading > 0 || now < (overlay.value?.movesUntil ?? 0)) request();
    else if (time < 1) motionStart.value = undefined;
  }

  // The first frames may have used a fallback font.
  void document.fonts.load("600 16px Inter").then(request, () => {});
  return [
    effect(() => {
      void [still.value, motionStart.value];
      request();
    }),
    effect(() => {
      void [solved.value, done.value, selected.value, words.value, overlay.value?.describe];
      gridIsStale = true;
      request();
    }),
  ];
}
