// How the page is shown: as the workbench, in front of a class, or inside another page.
import { computed, signal } from "@preact/signals";

export const PANELS = ["none", "costs", "code"] as const;

export interface Show {
  /** Beside the board while the Learn tab is open; the other tabs are their own panel. */
  panel: (typeof PANELS)[number];
  /** Whether a step is asked before it is shown. */
  asks: boolean;
  lesson?: string;
  /** Counted from 1. */
  scene?: number;
  /** Whether the open board is that scene's already. */
  isBegun?: boolean;
}

export const show = signal<Show>();
export const isPresenting = computed(() => show.value !== undefined);
export const isEmbedded = signal(false);
/** Takes over stepping while presenting. */
export const clicker = signal<{ forward: () => void; back: () => void; leave: () => void }>();
/** A page opened from disk has no address that others could use. */
export const isHosted = location.protocol.startsWith("http");

export function showOf(keys: URLSearchParams): Show {
  return {
    panel: PANELS.find((panel) => panel === keys.get("panel")) ?? "none",
    asks: keys.get("ask") === "1",
    lesson: keys.get("lesson") ?? undefined,
    scene: Number(keys.get("scene")) || undefined,
    isBegun: keys.has("scene") && (keys.has("board") || keys.has("kept")),
  };
}

/** Read here rather than by the engine, so that they hold even where the rest of a link is refused. */
export function readViewKeys(fragment: string): void {
  const keys = new URLSearchParams(fragment);
  isEmbedded.value = keys.get("embed") === "1";
  show.value = !isEmbedded.value && (keys.get("present") === "1" || keys.has("lesson")) ? showOf(keys) : undefined;
}

export function viewKeys(): string[] {
  if (!show.value) return isEmbedded.value ? ["embed=1"] : [];
  const { panel, asks, lesson, scene } = show.value;
  const keys = [panel !== "none" && `panel=${panel}`, asks && "ask=1", scene && `scene=${scene}`];
  return [lesson && `lesson=${encodeURIComponent(lesson)}`, "present=1", ...keys].filter(Boolean) as string[];
}

export function fillScreen(): void {
  // Phones and some frames refuse, and the page works without.
  document.documentElement.requestFullscreen?.().catch(() => {});
}
