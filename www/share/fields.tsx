// Fields that the Share dialogs have in common.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { toClipboard } from "../state/exporting";
import { say } from "./words";

/** Gives NaN for anything but a whole number. What is typed stays for as long as the field has focus. */
export function NumberField(props: { label: string; value: number; set: (value: number) => void }): JSX.Element {
  const typed = useSignal<string>();
  return (
    <label class="field">
      {props.label}
      <input
        class="outlined number"
        inputMode="numeric"
        value={typed.value ?? props.value}
        onInput={({ currentTarget: { value } }) => {
          typed.value = value;
          props.set(/^\s*\d+\s*$/.test(value) ? Number(value) : Number.NaN);
        }}
        onBlur={() => {
          if (!Number.isNaN(props.value)) typed.value = undefined;
        }}
      />
    </label>
  );
}

export function Tick(props: { label: string; checked: boolean; set: (checked: boolean) => void }): JSX.Element {
  return (
    <label class="field tick">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={({ currentTarget }) => props.set(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** Text to take away. It stays selectable, for where the browser will not copy. */
export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const id = useId();
  const outcome = useSignal<{ text: string; isCopied: boolean }>();
  const copy = async (): Promise<void> => {
    outcome.value = { text, isCopied: await toClipboard(text) };
  };
  const said = outcome.value?.text === text && (outcome.value.isCopied ? say.value.copied : say.value.notCopied);
  return (
    <div>
      <div class="fields">
        <label for={id} class="grows">
          <b>{label}</b>
        </label>
        <span class="quiet" role="status">
          {said}
        </span>
      </div>
      <div class="fields">
        <input
          id={id}
          class="outlined grows"
          readOnly
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" class="outlined" aria-label={`${say.value.copy}: ${label}`} onClick={copy}>
          {say.value.copy}
        </button>
      </div>
    </div>
  );
}
