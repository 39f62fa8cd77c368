// Small controls that several panels share.
import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { type CommandId, commands } from "../commands";
import { words } from "../locales";
import { dialog } from "../state/ui";
import { Icon, type IconName } from "./Icon";

interface CommandProps {
  id: CommandId;
  icon?: IconName;
  class?: string;
}

export function CommandButton({ id, icon, class: className }: CommandProps): JSX.Element {
  const { run, enabled } = commands[id];
  const label = words.value.commands[id];
  // Not `disabled`, which would drop keyboard focus at the last step.
  const isOff = useComputed(() => enabled?.() === false);
  return (
    <button
      type="button"
      class={className}
      title={icon && label}
      aria-label={icon && label}
      aria-disabled={isOff.value}
      onClick={run}
    >
      {icon ? <Icon name={icon} /> : label}
    </button>
  );
}

interface MenuProps {
  label: ComponentChildren;
  name?: string;
  class?: string;
  /** Drawn only while the menu is open. A click on any `.item` closes it. */
  children: () => ComponentChildren;
}

export function Menu({ label, name, class: className, children }: MenuProps): JSX.Element {
  const id = useId();
  const isOpen = useSignal(false);
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!button.current || !panel.current || !isOpen.value) return;
    const { left, bottom } = button.current.getBoundingClientRect();
    const room = document.documentElement.clientWidth - panel.current.offsetWidth - 8;
    Object.assign(panel.current.style, {
      top: `${bottom + scrollY + 6}px`,
      left: `${Math.max(8, Math.min(left, room))}px`,
    });
  });
  return (
    <>
      <button type="button" class={`outlined ${className ?? ""}`} ref={button} popovertarget={id} aria-label={name}>
        {label}
        <Icon name="menu" />
      </button>
      {/* biome-ignore lint/a11y: it only hears clicks that bubble from the buttons inside, by key or pointer. */}
      <div
        id={id}
        class="menu"
        popover="auto"
        ref={panel}
        data-open={isOpen.value || undefined}
        onToggle={({ newState }) => {
          isOpen.value = newState === "open";
        }}
        onClick={({ target }) => (target as Element).closest(".item") && panel.current?.hidePopover()}
      >
        {isOpen.value && children()}
      </div>
    </>
  );
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing, not just removal, hands focus back to whatever opened it.
    return () => shown?.close();
  }, []);
  const close = (): void => {
    dialog.value = undefined;
  };
  return (
    <dialog
      ref={element}
      aria-labelledby={id}
      onCancel={close}
      onPointerDown={({ target }) => target === element.current && close()}
    >
      <div class="sheet">
        <div class="heading">
          <h2 id={id}>{title}</h2>
          <CloseButton close={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function CloseButton({ close }: { close: () => void }): JSX.Element {
  return (
    <button type="button" class="close" aria-label={words.value.close} onClick={close}>
      <Icon name="close" />
    </button>
  );
}
