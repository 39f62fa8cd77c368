// A button with a panel below it. Not a `popover`: iOS 16 has none, and before 18.3 a tap outside leaves one open.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";

/** The least room between a panel and the side of the screen. */
const MARGIN = 8;

interface MenuProps {
  label: ComponentChildren;
  name?: string;
  class?: string;
  /** Drawn only while the menu is open. A click on any `.item` closes it. */
  children: () => ComponentChildren;
}

function keepOnScreen(panel: HTMLElement): void {
  panel.style.right = "0";
  const { left, top } = panel.getBoundingClientRect();
  panel.style.right = `${Math.min(0, left - MARGIN)}px`;
  panel.style.maxHeight = `${innerHeight - top - MARGIN}px`;
}

function closeOnLeaving(menu: HTMLElement, close: () => void): () => void {
  const onOutside = ({ target }: Event): void => {
    if (!menu.contains(target as Node)) close();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  };
  const listening = new AbortController();
  document.addEventListener("pointerdown", onOutside, { signal: listening.signal });
  document.addEventListener("focusin", onOutside, { signal: listening.signal });
  document.addEventListener("keydown", onKey, { signal: listening.signal });
  return () => listening.abort();
}

export function MenuItem({ label, run }: { label: string; run: () => void }): JSX.Element {
  return (
    <button type="button" class="item" onClick={run}>
      {label}
    </button>
  );
}

export function Menu({ label, name, class: className = "", children }: MenuProps): JSX.Element {
  const isOpen = useSignal(false);
  const menu = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const close = (): void => {
    // Moving focus also commits what was typed in the panel.
    if (panel.current?.contains(document.activeElement)) button.current?.focus({ preventScroll: true });
    isOpen.value = false;
  };
  const toggle = (): void => {
    if (isOpen.value) close();
    else isOpen.value = true;
  };
  useLayoutEffect(() => {
    if (panel.current) keepOnScreen(panel.current);
  });
  useLayoutEffect(
    () => (isOpen.value ? closeOnLeaving(menu.current as HTMLElement, close) : undefined),
    [isOpen.value],
  );
  return (
    <div class="menu-holder" ref={menu}>
      <button
        type="button"
        class={`outlined ${className}`}
        ref={button}
        aria-expanded={isOpen.value}
        aria-label={name}
        onClick={toggle}
      >
        {label}
        <Icon name="menu" />
      </button>
      {isOpen.value && (
        // biome-ignore lint/a11y: it only hears clicks that bubble from the buttons inside, by key or pointer.
        <div class="menu" ref={panel} onClick={({ target }) => (target as Element).closest(".item") && close()}>
          {children()}
        </div>
      )}
    </div>
  );
}
