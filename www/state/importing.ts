// Text on its way in: pasted, dropped or opened.

import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import {
  about,
  attempt,
  catalogue,
  END,
  type Input,
  loadEveryPart,
  type Problem,
  type Reading,
  type Refusal,
  readText,
  sameInput,
} from "../engine";
import { words } from "../locales";
import { isNarrow } from "../media";
import { nameOf, sizeOf } from "../problems";
import { lastingText } from "../storage/reload";
import { openInput, undo, verdict, withProblems } from "./actions";
import { openFragment } from "./address";
import { fragmentIn } from "./fragment";
import { storedWork } from "./saving";
import { answerHidden, exercise, input, problem, shown } from "./store";
import { dialog, failure, type Notice, notice, openCatalogue, refuse, warn } from "./ui";

/** The Paste dialog's text, which outlives the dialog until something is loaded. */
export const draft = lastingText("paste");
export const isDropping = signal(false);

/** In characters. Reading more takes long enough to be felt. */
const LONG_TEXT = 1 << 20;

const hasEveryReader = signal(false);

/** Other problems that a text may be meant for. Their readers are fetched only now, so the list may come later. */
function otherProblems(target: Problem, text: string): ReadonlySignal<Problem[]> {
  if (text.length > LONG_TEXT) return signal([]);
  loadEveryPart().then(
    () => {
      hasEveryReader.value = true;
    },
    // Without them there is only no offer.
    () => {},
  );
  return computed(() => {
    let others: Problem[] = [];
    const onRefusal = ({ fits }: Refusal): void => {
      others = fits;
    };
    const seeksOthers = hasEveryReader.value;
    return attempt(() => untracked(() => read(target, text, seeksOthers)), onRefusal)?.likelier ?? others;
  });
}

type Actions = NonNullable<Notice["actions"]>;

/** If the text was already `loaded` here, this problem gets its earlier input back. */
function openIn(other: Problem, text: string, loaded?: Input): Actions[number] {
  const move = (): void => {
    if (loaded === input.value) undo();
    importText(text, other);
  };
  return { label: (words) => words.paste.openIn(nameOf(other)), run: () => withProblems([other], move) };
}

export function refusalNotice({ cause }: Refusal, text: string, target: Problem, more: Actions = []): Notice {
  const fits = otherProblems(target, text);
  return {
    isRefusal: true,
    text: (words) => words.cause(cause) + (fits.value.length > 0 ? ` ${words.paste.fits(fits.value.map(nameOf))}` : ""),
    get actions() {
      return [...fits.value.map((other) => openIn(other, text)), ...more];
    },
  };
}

export function howRead(reading: Reading): string {
  const [{ paste, judgeName }, { form, input: read }] = [words.value, reading];
  const how = form === "plain" || form === "free" ? paste.readAs(sizeOf(read)) : paste.readBoard(reading, form);
  return about(read.problem).judges.length > 1 ? `${how} ${paste.judgedBy(judgeName(read.judge))}` : how;
}

function load(first: Reading, index: number, text: string): void {
  const all = [first, ...first.others];
  const reading = all[index] ?? first;
  const likelier = reading.form === "free" ? otherProblems(reading.input.problem, text) : signal(reading.likelier);
  const loaded = sameInput(reading.input, input.value) ? undefined : reading.input;
  // Finished, since its answer is what was asked for.
  openInput(reading.input, { step: END, expected: reading.expected });
  const judged = verdict();
  const choices = all.map(({ input }, other) => ({
    label: (): string => `${other + 1}: ${input.dimensions.length > 1 ? input.dimensions.join("×") : sizeOf(input)}`,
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
        likelier.value.length > 0 && words.paste.likelier(likelier.value.map(nameOf)),
      ]
        .filter(Boolean)
        .join(" "),
    get actions() {
      return [...(all.length > 1 ? choices : []), ...likelier.value.map((other) => openIn(other, text, loaded))];
    },
  };
}

/** Counts UTF-16 units, never more than the engine's bytes: enough to spare copying a huge text in. */
export function read(target: Problem, text: string, seeksOthers = false): Reading {
  const megabytes = catalogue.maxMegabytes;
  if (text.length > megabytes << 20) throw { cause: { kind: "tooMuchText", megabytes }, fits: [] } satisfies Refusal;
  const open = target === problem.value ? input.value : (shown.value.shelves[target] ?? storedWork(target)).entry.input;
  return readText(target, text, open.isJudgeChosen ? open.judge : undefined, seeksOthers);
}

/** The folder of `target` must have been fetched. */
export function importText(text: string, target: Problem = problem.value): void {
  dialog.value = undefined;
  const fragment = fragmentIn(text);
  if (fragment) {
    draft.value = "";
    openFragment(fragment);
    return;
  }
  if (/^\s*https?:\S+\s*$/.test(text)) {
    draft.value = "";
    openCatalogue(text.trim());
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
      const offers: Actions =
        refusal.cause.kind === "tooMuchText" ? [] : [{ label: (words) => words.paste.mend, run: mend }];
      notice.value = refusalNotice(refusal, text, target, offers);
    },
  );
  if (!reading) return;
  const loadIt = (): void => {
    draft.value = "";
    const open = (): void => withProblems([target], () => load(reading, 0, text));
    // The page gets a breath between a long read and the solve.
    if (text.length > LONG_TEXT) setTimeout(open);
    else open();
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
  if (file.size > megabytes << 20) return refuse({ cause: { kind: "tooMuchText", megabytes }, fits: [] });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const text = bytes && (await import("../decode")).decode(new Uint8Array(bytes));
  if (text === undefined || text.includes("\0")) warn((words) => words.paste.notText(file.name));
  else importText(text);
}

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches(".editor, textarea, input:not([type=range], [type=checkbox], [type=file])")
  );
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
