// Typing over a label or a cell's number, where it is drawn.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { viewport } from "../board/camera";
import { editedPiece, type Piece } from "../board/typing";
import { words } from "../locales";
import { edit } from "../state/editing";

/** `leave` hands the focus back, after a key has closed it. */
export function InPlaceEditor({ piece, leave }: { piece: Piece; leave: () => void }): JSX.Element {
  const { text, typed, x, y } = piece;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(typed?.length ?? 0, (typed ?? text).length);
  }, []);

  const close = (result: string): void => {
    if (editedPiece.value !== piece) return;
    editedPiece.value = undefined;
    if (result !== text) edit(piece.edit(result));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.stopPropagation();
    close(event.key === "Enter" ? (field.current?.value ?? text) : text);
    leave();
  };
  const width = Math.max(56, 10 * text.length + 22);
  const left = Math.max(0, Math.min(x - width / 2, viewport.value.width - width));
  return (
    <input
      ref={field}
      class="outlined label-editor"
      style={{ left: `${left}px`, top: `${Math.max(0, y - 18)}px`, width: `${width}px` }}
      aria-label={words.value.tools.label(text)}
      defaultValue={typed ?? text}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      enterKeyHint="done"
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget }) => close(currentTarget.value)}
    />
  );
}
