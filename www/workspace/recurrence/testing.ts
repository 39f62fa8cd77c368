// "Test it" for a recurrence. The engine tries one input at a time, and the page breathes between them.
import { computed, signal } from "@preact/signals";
import { END, type RuleReport, RuleTrialHandle } from "../../engine";
import { openInput } from "../../state/actions";
import { input, place } from "../../state/store";
import { isOnItsOwn, text } from "./text";

const SLICE_MS = 30;

const latest = signal<{ text: string; judge: string; report: RuleReport }>();

/** Of the recurrence as it stands. An edit ends a test, and takes its verdict away. */
export const report = computed(() =>
  latest.value?.text === text.value && latest.value.judge === input.value.judge ? latest.value.report : undefined,
);

export const isTesting = (): boolean => report.value?.isOver === false;

export function dismissReport(): void {
  latest.value = undefined;
}

export async function testRule(): Promise<void> {
  if (isOnItsOwn.value || isTesting()) return;
  const tested = { text: text.value, judge: input.value.judge };
  const trial = new RuleTrialHandle(tested.judge, tested.text);
  latest.value = { ...tested, report: trial.report() };
  while (isTesting()) {
    const deadline = performance.now() + SLICE_MS;
    while (!trial.advance() && performance.now() < deadline);
    latest.value = { ...tested, report: trial.report() };
    await new Promise((resolve) => setTimeout(resolve));
  }
  trial.free();
  if (!report.value) return dismissReport();
  const failing = report.value.counterexample?.input;
  if (failing && place.value === "debug") openInput(failing, { step: END, isOwn: false });
}
