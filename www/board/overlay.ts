// How a tab that loads later changes the board, without the board knowing the tab.

import { computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Explanation } from "../drawing/formula";
import type { Decoration, Scene } from "../drawing/scene";
import type { Cell, Tab } from "../engine";
import { info, tab } from "../state/store";

export interface Overlay extends Decoration {
  /** What the grid for screen readers holds for a cell, in place of the table's value. */
  describe?(cell: Cell): { value: string; note: string };
  /** What that grid calls a cell, where the problem's words do not fit. */
  name?(cell: Cell): string;
  /** Paints a second canvas in the same frame. */
  drawBeside?(scene: Scene): void;
  /** Takes a click, tap or Enter on a cell. */
  touch?(cell: Cell): void;
  /** The cell that the view follows, in place of the step's. */
  focus?: Cell;
  /** Stands above the board in place of the usual hint, where it covers no cell. */
  hint?: string;
  /** Frames are painted until then. */
  movesUntil?: number;
  /** In place of the step's. */
  explanation?: Explanation;
  /** The same for any step, where the player holds a table that is not the right one. */
  explain?(step: number): Explanation | undefined;
  /** Stands below the board, in place of any caption. */
  Caption?: ComponentType;
}

const sources = signal<Record<string, () => Overlay | undefined>>({});

/** `source` may read signals; a tab's is asked only while that tab is open. */
export function provideOverlay(name: Tab | "present" | "path" | "solution", source: () => Overlay | undefined): void {
  sources.value = { ...sources.value, [name]: source };
}

const page = computed(() => (tab.value === "routes" && !info.value.hasRoutes ? "solution" : tab.value));
export const overlay = computed(
  () => sources.value.path?.() ?? sources.value.present?.() ?? sources.value[page.value]?.(),
);
