// What each method costs on the open input.

import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Costs, type Input, methodCosts } from "../engine";
import { solved } from "../state/store";

/** Those whose costs differ. */
export const METHODS = ["search", "topDown", "table"] as const;
/** A typed recurrence has costs only once its table is on show. */
const input = computed(() => solved.value.input);

/** On a larger table, costs take longer than a frame can spare, so they wait for a pause in the editing. */
const MAX_WORK_AT_ONCE = 2500;
const PAUSE_MS = 120;

const settled = signal<Input>();

/** The input that the costs are about. None while they wait for a new one to be drawn. */
export const costed = computed(() => {
  const [now, before] = [input.value, settled.value];
  const isEdit = before?.problem === now.problem && before.rows === now.rows && before.cols === now.cols;
  if (before === now || solved.value.work <= MAX_WORK_AT_ONCE) return now;
  return isEdit ? before : undefined;
});

export const costs = computed(() => costed.value && methodCosts(costed.value));
export const areCostsPending = computed(() => costed.value === undefined);

function followInput(): () => void {
  const stop = effect(() => {
    const now = input.value;
    const settle = (): void => {
      settled.value = now;
    };
    const timer = setTimeout(settle, PAUSE_MS);
    if (costed.peek() === now) settle();
    return () => clearTimeout(timer);
  });
  return () => {
    stop();
    settled.value = undefined;
  };
}

export function useCosts(): Costs | undefined {
  useLayoutEffect(followInput, []);
  return costs.value;
}
