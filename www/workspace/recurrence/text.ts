// The recurrence in the editor. Under a problem it is the view's `rule`, and on its own it is the input itself.
import { computed, signal } from "@preact/signals";
import { attempt, END, editInput, type Input, readText, recurrenceData, recurrenceOrder, TYPED } from "../../engine";
import { changeInput, editRule, openInput } from "../../state/actions";
import { addHistoryEntry } from "../../state/address";
import { input, isOther, problem, rule, solved } from "../../state/store";
import { refuse } from "../../state/ui";
import { storedRule, storeRule } from "../../storage/recurrences";

/** Half a line is nearly always at fault, so a fault waits until the typing has stopped for this long. */
const PAUSE_MS = 600;

export const isOnItsOwn = computed(() => problem.value === TYPED && !isOther.value);
export const writesRecurrence = computed(() => isOnItsOwn.value || rule.value !== undefined);
export const text = computed(() => (isOnItsOwn.value ? input.value.fields[0] : rule.value) ?? "");

/** Whether it came with a link, or another tab has saved another since. Edits of it then leave the saved one alone. */
export const differsFromSaved = computed(() => {
  const saved = storedRule(problem.value);
  return !isOnItsOwn.value && saved.trim() !== "" && saved !== text.value;
});

const isTyping = signal(false);
let pause: ReturnType<typeof setTimeout> | undefined;
/** The input that the last edit made. A run of edits shares one undo. */
let lastEdited: Input | undefined;

export const shownFault = computed(() => (isTyping.value || text.value.trim() === "" ? undefined : solved.value.fault));

/** Whether the table is that of the text as it stands. */
export const isCurrent = computed(
  () => solved.value.input.problem === TYPED && !solved.value.fault && !solved.value.isPending,
);
export const order = computed(() => (isCurrent.value ? recurrenceOrder(solved.value.input) : undefined));

/** Refuses a text that is too long. */
const typedInput = (typed: string): Input | undefined =>
  attempt(() => editInput(readText(TYPED, "dp").input, { field: { index: 0, text: typed } }), refuse);

export function changeText(typed: string): void {
  const edited = typedInput(typed);
  if (!edited) return;
  isTyping.value = true;
  clearTimeout(pause);
  pause = setTimeout(() => {
    isTyping.value = false;
  }, PAUSE_MS);
  if (isOnItsOwn.value) {
    changeInput(edited, lastEdited === input.value);
    lastEdited = input.value;
    return;
  }
  const isSaved = !differsFromSaved.value;
  editRule(typed);
  if (isSaved) storeRule(problem.value, typed);
}

/** With the input's data written into it, so that Learn and Teach can open it. */
export function openOnItsOwn(): void {
  const replaced = new Set(order.value?.replaced.map(([line]) => line));
  const lines = text.value.split("\n").filter((_, at) => !replaced.has(at + 1));
  const comments = lines.findIndex((line) => !line.startsWith("#"));
  const opened = typedInput(lines.toSpliced(comments, 0, recurrenceData(input.value)?.trimEnd() ?? "").join("\n"));
  if (!opened) return;
  addHistoryEntry();
  openInput(opened, { step: END, isOwn: false });
}
