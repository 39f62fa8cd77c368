// What the learner has told us. Each finding holds for the input that it was asked about, and the text stays.

import { computed, effect, signal } from "@preact/signals";
import { compareTable, type Diagnosis, DiagnosisHandle, type Input, type TestInput, testInputs } from "../engine";
import { input, solved, tableSource } from "../state/store";
import { lastingText } from "../storage/reload";

const SLICE_MS = 30;

export const printedText = lastingText("printed");
// Version 1 of the record may hold a table under a name of its own.
const earlierTable = lastingText("table");
if (earlierTable.value) [printedText.value, earlierTable.value] = [earlierTable.value, ""];

/** What the program printed: a number, or its table. With no text, it crashed. */
export const printed = signal<{ input: Input; text?: string; isTable?: boolean }>();
export const asked = computed(() => (printed.value?.input === input.value ? printed.value : undefined));

/** Unset while the mistakes are being tried. */
export const diagnosis = signal<Diagnosis>();

/** Tries the mistakes in slices, since on a large input each is a long solve. */
export function diagnoseWhenAsked(): void {
  const rightAnswer = computed(() => (solved.value.isPending ? undefined : solved.value.answer.digits));
  effect(() => {
    const [question, right] = [asked.value, rightAnswer.value];
    diagnosis.value = undefined;
    if (!question || question.isTable || right === undefined) return;
    const search = new DiagnosisHandle(question.input, right, question.text?.normalize("NFKC"));
    const goOn = (): void => {
      const deadline = performance.now() + SLICE_MS;
      let found = search.advance();
      while (!found && performance.now() < deadline) found = search.advance();
      if (found) diagnosis.value = found;
      else timer = setTimeout(goOn);
    };
    let timer = setTimeout(goOn);
    return () => {
      clearTimeout(timer);
      search.free();
    };
  });
}

export const comparison = computed(() =>
  asked.value?.isTable ? compareTable(input.value, asked.value.text ?? "") : undefined,
);
/** While that table is on show. */
export const findings = computed(() =>
  tableSource.value?.kind === "printed" ? comparison.value?.findings : undefined,
);

const made = new Map<string, TestInput[]>();
export const inputs = computed(() => {
  const { judge } = input.value;
  if (!made.has(judge)) made.set(judge, testInputs(judge));
  return made.get(judge) ?? [];
});
