// Links to what is shown.

import type { Keys } from "../engine";
import { END, type Input, inputCode, LONGEST_CODE } from "../engine";
import { linkLanguage } from "../locales";
import { isHosted } from "../media";
import { keysToShare } from "../model/links";
import { leave } from "../model/modes";
import type { View } from "../model/shown";
import { isFinished, shown, tableSource } from "./store";

/** Only each problem's latest input is remembered, or undo history would hold every code too. */
const codes = new Map<string, { input: Input; code: string; isKept?: Promise<boolean> }>();

export function encoded(input: Input): { code: string; isKept?: Promise<boolean> } {
  let known = codes.get(input.problem);
  if (known?.input !== input) {
    known = { input, code: inputCode(input) };
    codes.set(input.problem, known);
  }
  return known;
}

/** A code ends in its checksum, which makes a fair name for it. */
export const keptId = (code: string): string => code.slice(-8);

/** With `whole`, the code however long it is; otherwise a long one's name in storage. */
export function codeKeys(input: Input, whole = false): Partial<Keys> {
  const { code } = encoded(input);
  return whole || code.length <= LONGEST_CODE ? { code } : { kept: keptId(code) };
}

/** The view as a link names it: on the right table, and with its last step as the end, which outlasts an edit. */
export function linkedView(): View {
  const { view } = leave(shown.value, "source");
  return view === shown.value.view && isFinished.value && view.step > 0 ? { ...view, step: END } : view;
}

/** This input and step for someone else, unless the input is too large for a link. */
export function sharedKeys(hides: boolean): Partial<Keys> | undefined {
  const view = tableSource.value ? { ...shown.value.view, step: END } : linkedView();
  if (view.isOther) return { ...keysToShare(view, false), language: linkLanguage.value };
  const { code } = codeKeys(view.entry.input);
  return code === undefined ? undefined : { ...keysToShare(view, hides), code, language: linkLanguage.value };
}

/** From a file on disk, a code that Paste accepts. */
export function linkTo(fragment: string): string {
  return isHosted ? new URL(`#${fragment}`, location.href).href : `puddlejump:${fragment}`;
}

/** The keys in a pasted code or link. */
export function fragmentIn(text: string): string | undefined {
  return /^\s*(?:puddlejump:|(?:(?:https?|file):\S*?)?#(?=(?:v|problem|judge|board|input|lesson|rule)=))(\S+)\s*$/.exec(
    text,
  )?.[1];
}
