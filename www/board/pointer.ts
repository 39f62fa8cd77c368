// Painting and selecting with a mouse, pen or finger. Panning and pinching are the camera's.

import { sameCell } from "../cells";
import type { Point } from "../drawing/pen";
import type { Cell } from "../engine";
import { cancelStroke, endStroke, extendStroke, startStroke, stroke } from "../state/editing";
import { hovered, info, isAsked, isPainted, isTyped, select } from "../state/store";
import { isMenuOpen, tool, usesTouch } from "../state/ui";
import type { Label } from "./camera";
import { cellAt, labelAt } from "./camera";
import { overlay } from "./overlay";
import { typeOverCell, typeOverLabel } from "./typing";

/** How far a press may wander and still select. */
const TAP_SLOP = 8;

export function attachPointer(surface: HTMLElement, focusBoard: () => void): void {
  let press: PointerEvent | undefined;
  const pointUnder = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const cellUnder = (event: PointerEvent): Cell | undefined => cellAt(pointUnder(event));
  const labelUnder = (event: PointerEvent): Label | undefined =>
    isAsked.value || isTyped.value ? undefined : labelAt(pointUnder(event));

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) {
      press = undefined;
      return cancelStroke();
    }
    usesTouch.value = event.pointerType === "touch";
    if (isMenuOpen()) {
      // This press only closes the menu. Moving focus commits what was typed in it.
      return surface.focus({ preventScroll: true });
    }
    press = event;
    const cell = cellUnder(event);
    if (cell && tool.value === "edit" && isPainted.value && event.button === 0 && !event.shiftKey) {
      surface.setPointerCapture(event.pointerId);
      startStroke(cell);
    }
  });

  surface.addEventListener("pointermove", (event) => {
    const cell = cellUnder(event);
    if (event.pointerType !== "touch") {
      usesTouch.value = false;
      surface.style.cursor = labelUnder(event) ? "text" : "";
      if (!sameCell(cell, hovered.value)) hovered.value = cell;
    }
    if (!event.isPrimary) return;
    if (stroke.value && !sameCell(cell, stroke.value.last)) extendStroke(cell);
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP_SLOP) press = undefined;
  });

  surface.addEventListener("pointerup", (event) => {
    const [cell, label, touch] = [cellUnder(event), labelUnder(event), overlay.value?.touch];
    if (stroke.value) {
      endStroke();
      surface.focus({ preventScroll: true });
    } else if (press && label) {
      typeOverLabel(label);
    } else if (press && touch) {
      select(undefined);
      if (cell) touch(cell);
    } else if (press && cell && tool.value === "edit" && info.value.numberCells && event.button === 0) {
      typeOverCell(cell);
    } else if (press) {
      select(cell);
      focusBoard();
    }
    press = undefined;
  });

  surface.addEventListener("pointercancel", () => {
    press = undefined;
    cancelStroke();
  });
  surface.addEventListener("pointerleave", () => {
    hovered.value = undefined;
  });
  // A right click selects; and the mouse events that follow a tap must not take focus from the cell.
  for (const type of ["contextmenu", "mousedown"]) {
    surface.addEventListener(type, (event) => event.preventDefault(), { capture: true });
  }
}
