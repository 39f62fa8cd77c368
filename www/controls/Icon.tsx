import type { JSX } from "preact";
import { LAYER_BARS } from "../drawing/marks";

/** Strokes on a 20 × 20 grid; a closed path is filled. */
export const PATHS = {
  play: "M7 4.5v11l9-5.5z",
  pause: "M6 5h2v10H6zM12 5h2v10h-2z",
  forward: "m8 5 5 5-5 5",
  back: "m12 5-5 5 5 5",
  start: "M5 5v10M15 5.5v9L8 10z",
  end: "M15 5v10M5 5.5v9l7-4.5z",
  undo: "M7 4 3.5 7.5 7 11M4 7.5h8a4 4 0 0 1 0 8H9",
  redo: "m13 4 3.5 3.5L13 11M16 7.5H8a4 4 0 0 0 0 8h3",
  zoomIn: "M4.5 10h11M10 4.5v11",
  zoomOut: "M4.5 10h11",
  fit: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4",
  follow: "M10 2v3M10 15v3M2 10h3M15 10h3M10 5a5 5 0 1 0 .01 0M10 10h.01",
  help: "M7 7.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.1-1.5 2.2M10 15.5v.01",
  close: "m5.5 5.5 9 9m0-9-9 9",
  tick: "m4.5 10.5 4 4 7-8.5",
  menu: "m6 8.5 4 4 4-4",
  share: "M10 12V3M6.5 6 10 2.5 13.5 6M4 10v7h12v-7",
  copy: "M7.5 7.5h9v9h-9v-9M12.5 4.5v-1h-9v9h1",
  erase: "M7 5h10v10H7l-4.5-5L7 5M9.5 8l4 4m0-4-4 4",
  edit: "m4 16 .7-3.5L13.5 3.7l2.8 2.8-8.8 8.8L4 16",
  right: "M3.5 10h13M11.5 5l5 5-5 5",
  up: "M10 16.5v-13M5 8.5l5-5 5 5",
  down: "M10 3.5v13M5 11.5l5 5 5-5",
  diagonal: "m5 5 10 10M15 8v7H8",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} fill={PATHS[name].endsWith("z") ? "currentColor" : "none"} />
    </svg>
  );
}

/** The way a pipe lies, as the board marks it. */
export function LayerMark({ layer, label }: { layer: number; label?: string }): JSX.Element {
  return (
    <svg class="layer" viewBox="0 0 100 100" role="img" aria-label={label}>
      <rect width="100" height="100" rx="24" />
      <path d={LAYER_BARS[layer]} />
    </svg>
  );
}
