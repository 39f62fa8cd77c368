// Marks the entry that a fault names, on the last good table.
import type { Overlay } from "../../board/overlay";
import { stateAt } from "../../cells";
import { radiusOf, tileOf } from "../../drawing/scene";
import { solved } from "../../state/store";
import { shownFault } from "./text";

export function faultOverlay(): Overlay | undefined {
  const cell = stateAt(solved.value, shownFault.value?.entry.map(Number) ?? [])?.cell;
  if (!cell || solved.value.steps === 0) return undefined;
  return {
    amend: (scene) => ({ ...scene, step: undefined }),
    underValues(pen, scene) {
      const ink = { fill: scene.colours["danger-tint"], stroke: scene.colours.danger, width: 4 };
      pen.box(tileOf(scene, cell), radiusOf(scene), ink);
    },
    focus: cell,
  };
}
