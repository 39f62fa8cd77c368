// The editor of an input that is no board: a text field for each of its parts.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Input, Refusal } from "../engine";
import { sizeOf, wordsOf } from "../problems";
import { edit } from "../state/editing";
import { input } from "../state/store";
import { refuse } from "../state/ui";

/** Half a number is often refused, so a refusal waits until the typing has stopped for this long. */
const PAUSE_MS = 900;

interface Typed {
  text: string;
  /** The input that it led to. */
  result: Input;
  hasChanged: boolean;
  refusal?: Refusal;
}

function Field({ name, index }: { name: string; index: number }): JSX.Element {
  /** Since the field got focus. It may not be valid yet. */
  const typed = useSignal<Typed>();
  const current = typed.value?.result === input.value ? typed.value : undefined;
  const text = current?.text ?? input.value.fields[index];
  const { refusal } = current ?? {};

  useEffect(() => {
    const timer = refusal && setTimeout(() => refuse(refusal), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const type = (next: string): void => {
    const hasChanged = current?.hasChanged ?? false;
    let refused: Refusal | undefined;
    const onRefusal = (reason: Refusal): void => {
      refused = reason;
    };
    const changes = edit({ field: { index, text: next } }, { joins: hasChanged, onRefusal });
    typed.value = { text: next, result: input.value, hasChanged: hasChanged || changes, refusal: refused };
  };
  return (
    <label class="input-field" style={{ "--length": text?.length ?? 20 }}>
      {name}
      <input
        class="outlined"
        value={text ?? sizeOf(input.value)}
        disabled={text === undefined}
        aria-invalid={refusal !== undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        translate={false}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={({ key, isComposing, currentTarget }) => key === "Enter" && !isComposing && currentTarget.blur()}
        onBlur={() => {
          if (refusal) refuse(refusal);
          typed.value = undefined;
        }}
      />
    </label>
  );
}

export function Fields(): JSX.Element {
  const { problem, fields } = input.value;
  const names = wordsOf(input.value).fields;
  return (
    <div class="input-fields">
      {fields.map((_, index) => (
        <Field key={`${problem} ${index}`} name={names?.[index] ?? ""} index={index} />
      ))}
    </div>
  );
}
