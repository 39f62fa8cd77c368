// Text on its way in: pasted, dropped or opened.

import { signal } from "@preact/signals";
import { attempt, catalogue, END, type Problem, type Reading, type Refusal, readText } from "../engine";
import { words } from "../locales";
import { isNarrow } from "../media";
import { nameOf, sizeOf } from "../problems";
import { lastingText } from "../storage/reload";
import { openInput, verdict, withProblems } from "./actions";
import { openFragment } from "./address";
import { fragmentIn } from "./fragment";
import { storedWork } from "./saving";
import { answerHidden, exercise, input, problem, shown } from "./store";
import { dialog, failure, type Notice, notice, refuse, warn } from "./ui";

/** The Paste dialog's text, which outlives the dialog until something is loaded. */
export const draft = lastingText("paste");
export const isDropping = signal(false);

function openIn(other: Problem, text: string): NonNullable<Notice["actions"]>[number] {
  return { label: (words) => words.paste.openIn(nameOf(other)), run: () => importText(text, other) };
}

export function refusalNotice({ cause, fits }: Refusal, text: string): Notice {
  return {
    isRefusal: true,
    text: (words) => words.cause(cause) + (fits ? ` ${words.paste.fits(nameOf(fits))}` : ""),
    actions: fits ? [openIn(fits, text)] : [],
  };
}

export function howRead(reading: Reading): string {
  const { paste } = words.value;
  return reading.form === "plain" ? paste.readAs(sizeOf(reading.input)) : paste.readBoard(reading, reading.form);
}

function load(first: Reading, index: number, text: string): void {
  const all = [first, ...first.others];
  const reading = all[index] ?? first;
  const { likelier } = reading;
  // Finished, since its answer is what was asked for.
  openInput(reading.input, { step: END, expected: reading.expected });
  const judged = verdict();
  const choices = all.map(({ input }, other) => ({
    label: (): string => `${other + 1}: ${input.dimensions.join("×")}`,
    run: (): void => load(first, other, text),
    isCurrent: other === index,
  }));
  notice.value = {
    isRefusal: false,
    lasting: all.length > 1,
    text: (words) =>
      [
        howRead(reading),
        words.paste.several(first),
        // On a phone, its usual place is below the board.
        isNarrow.value && !answerHidden.value && judged && words.answer[judged.kind](judged.expected),
        likelier && words.paste.likelier(nameOf(likelier)),
      ]
        .filter(Boolean)
        .join(" "),
    actions: [...(all.length > 1 ? choices : []), ...(likelier ? [openIn(likelier, text)] : [])],
  };
}

/** Counts UTF-16 units, never more than the engine's bytes: enough to spare copying a huge text in. */
export function read(target: Problem, text: string): Reading {
  const megabytes = catalogue.maxMegabytes;
  if (text.length > megabytes << 20)
    throw { cause: { kind: "tooMuchText", megabytes }, fits: undefined } satisfies Refusal;
  const open = target === problem.value ? input.value : (shown.value.shelves[target] ?? storedWork(target)).entry.input;
  return readText(target, text, open.isJudgeChosen ? open.judge : undefined);
}

export function importText(text: string, target: Problem = problem.value): void {
  dialog.value = undefined;
  const fragment = fragmentIn(text);
  if (fragment) {
    draft.value = "";
    openFragment(fragment);
    return;
  }
  const mend = (): void => {
    draft.value = text;
    notice.value = undefined;
    dialog.value = "paste";
  };
  const reading = attempt(
    () => read(target, text),
    (refusal) => {
      const refused = refusalNotice(refusal, text);
      if (refusal.cause.kind !== "tooMuchText")
        refused.actions?.push({ label: (words) => words.paste.mend, run: mend });
      notice.value = refused;
    },
  );
  if (!reading) return;
  const loadIt = (): void => {
    draft.value = "";
    withProblems([target], () => load(reading, 0, text));
  };
  if (!exercise.value) loadIt();
  else
    notice.value = {
      isRefusal: true,
      text: (words) => words.inRound,
      actions: [{ label: (words) => words.paste.stopAndLoad, run: loadIt }],
    };
}

export async function importFile(file: File): Promise<void> {
  const megabytes = catalogue.maxMegabytes;
  dialog.value = undefined;
  if (file.size > megabytes << 20) return refuse({ cause: { kind: "tooMuchText", megabytes }, fits: undefined });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const text = bytes && (await import("../decode")).decode(new Uint8Array(bytes));
  if (text === undefined || text.includes("\0")) warn((words) => words.paste.notText(file.name));
  else importText(text);
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox], [type=file])");
}

function receive(event: Event, data: DataTransfer | null): void {
  const [text, file] = [data?.getData("text/plain"), data?.files[0]];
  // A spreadsheet offers a picture of its cells beside their text, and a file manager the file's name.
  const prefersFile = file && (!text || !file.type.startsWith("image/"));
  if (event.defaultPrevented || failure.value !== undefined || (!prefersFile && (!text || isTextField(event.target))))
    return;
  event.preventDefault();
  if (prefersFile) void importFile(file);
  else importText(text ?? "");
}

export function listenForInput(): void {
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    isDropping.value = event.dataTransfer?.types.includes("Files") ?? false;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) isDropping.value = false;
  });
  addEventListener("drop", (event) => {
    isDropping.value = false;
    receive(event, event.dataTransfer);
  });
}
