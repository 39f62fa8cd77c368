// For a learner with no code at hand: one field for the number or the table that their program printed.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { zoomToStep } from "../board/camera";
import { asked, comparison, findings, printed, printedText } from "../debug/state";
import { say } from "../debug/words";
import { startOutcome } from "../runner/outcome";
import { closeSource, openSource, verdict } from "../state/actions";
import { input, solved } from "../state/store";

const GROUPED_NUMBER = /^\D*\d{1,3}([ ,]\d{3})+\D*$/;
const SEVERAL_NUMBERS = /\d[\s,;|/\]]\D*\d/;

/** Groups of three digits are one number, unless spaces make them a row as long as the table's only one. */
function isTable(text: string): boolean {
  const { rows, cols } = solved.value;
  if (GROUPED_NUMBER.test(text)) return rows === 1 && text.trim().split(" ").length === cols && cols > 1;
  return SEVERAL_NUMBERS.test(text);
}

/** With no text, the program crashed. */
export function ask(text: string | undefined): void {
  startOutcome();
  closeSource();
  printed.value = { input: input.value, text, isTable: isTable(text ?? "") };
  if (comparison.value?.findings) openSource({ kind: "printed" });
  if (findings.value?.first) zoomToStep();
}

function submit(event: Event): void {
  event.preventDefault();
  ask(printedText.value);
  // Puts a phone's keyboard away, which would cover the result.
  if (matchMedia("(pointer: coarse)").matches) document.getElementById("my-answer")?.blur();
}

export function PrintedField(): JSX.Element {
  const text = say.value.printed;
  // A wrong number that came with a paste is the likeliest thing to ask about.
  useLayoutEffect(() => {
    const pasted = verdict();
    if (!pasted || pasted.kind === "agrees" || asked.value) return;
    printedText.value = pasted.expected;
    ask(pasted.expected);
  }, [input.value, verdict()?.kind]);
  return (
    <form class="printed-field" onSubmit={submit}>
      <label for="my-answer">{text.label}</label>
      <textarea
        id="my-answer"
        data-testid="my-answer"
        rows={1}
        wrap="off"
        spellcheck={false}
        enterkeyhint="go"
        placeholder={text.placeholder}
        value={printedText.value}
        onInput={({ currentTarget }) => {
          printedText.value = currentTarget.value;
        }}
        onKeyDown={(event) => {
          if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
        }}
      />
      <button type="submit" class="outlined">
        {text.submit}
      </button>
    </form>
  );
}
