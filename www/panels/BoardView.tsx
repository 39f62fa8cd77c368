import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { attachCamera, isZoomed, leastHeight, viewport } from "../board/camera";
import { CellGrid } from "../board/cellGrid";
import { attachDock, isDocked } from "../board/dock";
import { startFrames } from "../board/frame";
import { hasOverview, steerByOverview } from "../board/overview";
import { attachPointer } from "../board/pointer";
import { editedPiece } from "../board/typing";
import { CommandButton } from "../controls/controls";
import type { Cell } from "../engine";
import { words } from "../locales";
import { isPainted, select, solved, tab } from "../state/store";
import { tool } from "../state/ui";
import { InPlaceEditor } from "./InPlaceEditor";
import { NoSteps } from "./NoSteps";
import { PlayButton } from "./Player";

let cellGrid: CellGrid | undefined;

export function focusCell(cell: Cell): void {
  select(cell);
  cellGrid?.update(true);
}

function start(root: HTMLElement): () => void {
  const part = <T extends HTMLElement>(selector: string): T => root.querySelector(selector) as T;
  const surface = part(".surface");
  const measure = (): void => {
    viewport.value = { width: surface.clientWidth, height: surface.clientHeight };
  };
  const observer = new ResizeObserver(measure);
  observer.observe(surface);
  measure();
  cellGrid = new CellGrid(part("[role=grid]"), surface);
  cellGrid.update();
  attachPointer(surface, () => cellGrid?.update(true));
  const stops = [
    attachDock(root, part(".stage")),
    ...attachCamera(surface),
    ...startFrames(part(".picture"), part(".overview"), cellGrid),
  ];
  return () => {
    observer.disconnect();
    for (const stop of stops) stop();
  };
}

export function BoardView(): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => start(root.current as HTMLElement), []);
  const { rows, cols } = solved.value;
  const paints = tool.value === "edit" && isPainted.value;
  return (
    <div class="board" ref={root} style={{ "--least": `${leastHeight.value}px` }}>
      <div class="stage">
        <div class="surface" tabIndex={-1} data-gesture={paints ? "paint" : isZoomed.value ? "pan" : "select"}>
          <canvas class="picture" />
        </div>
        <NoSteps />
        {editedPiece.value && (
          <InPlaceEditor key={editedPiece.value} piece={editedPiece.value} leave={() => cellGrid?.update(true)} />
        )}
        <canvas
          class="overview"
          hidden={!hasOverview.value}
          onPointerDown={steerByOverview}
          onPointerMove={steerByOverview}
        />
        {/* biome-ignore lint/a11y/useSemanticElements: a table would be laid out again at every step. */}
        <div class="cell-grid" role="grid" aria-label={words.value.table} aria-rowcount={rows} aria-colcount={cols} />
        {isDocked.value && (tab.value === "learn" || tab.value === "debug") && (
          <div class="remote">
            <CommandButton id="back" icon="back" class="outlined" />
            <PlayButton />
            <CommandButton id="forward" icon="forward" class="outlined" />
          </div>
        )}
      </div>
    </div>
  );
}
