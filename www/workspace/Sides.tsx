// The switch between a program and a recurrence.
import type { JSX } from "preact";
import type { Problem } from "../engine";
import { startOutcome } from "../runner/outcome";
import { say as programWords } from "../runner/words";
import { openOther, openTyped, showRule } from "../state/actions";
import { isOther, problem, rule } from "../state/store";
import { storedRule } from "../storage/recurrences";
import { isOnItsOwn, writesRecurrence } from "./recurrence/text";
import { say } from "./recurrence/words";

/** For each problem, a recurrence that was left unsaved for the program. */
const setAside = new Map<Problem, string | undefined>();

export function turnToProgram(): void {
  if (rule.value !== undefined)
    setAside.set(problem.value, rule.value === storedRule(problem.value) ? undefined : rule.value);
  if (isOnItsOwn.value) openOther();
  else if (writesRecurrence.value) showRule(undefined);
}

export function turnToRecurrence(): void {
  if (writesRecurrence.value) return;
  startOutcome();
  if (isOther.value) openTyped();
  else showRule(setAside.get(problem.value) ?? storedRule(problem.value));
}

export function Sides(): JSX.Element {
  const isRecurrence = writesRecurrence.value;
  return (
    <div class="segments">
      <button type="button" aria-pressed={!isRecurrence} onClick={turnToProgram}>
        {programWords.value.program}
      </button>
      <button type="button" aria-pressed={isRecurrence} onClick={turnToRecurrence}>
        {say.value.recurrence}
      </button>
    </div>
  );
}
