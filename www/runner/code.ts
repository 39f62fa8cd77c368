// The learner's program for each problem. It stays in this browser; `docs/links.md` gives the stored format.

import { computed, signal } from "@preact/signals";
import type { Problem } from "../engine";
import { problem } from "../state/solved";
import { readEntry, writeEntry } from "../state/versioned";
import { judgeIds, type Language, languageOf } from "../studyEngine";
import { EXTENSIONS, MOST_KILOBYTES, sourceOf } from "./runtime";

interface Code {
  source: string;
  /** Where it was chosen, or told by a file's name. */
  language?: Language;
  judge?: string;
}
type Programs = Partial<Record<Problem, Code>>;

const KEY = "puddlejump.code";

const stored = (): Programs => readEntry<{ programs: Programs }>("localStorage", KEY).programs || {};

const programs = signal(stored());
export const source = computed(() => programs.value[problem.value]?.source ?? "");
export const language = computed(() => programs.value[problem.value]?.language ?? languageOf(source.value));
export const judges = computed(() => judgeIds(problem.value));
export const judge = computed(
  () => judges.value.find((id) => id === programs.value[problem.value]?.judge) ?? judges.value[0] ?? "",
);
export const complaint = signal<"empty" | "tooLong" | "notText" | "notSaved">();
/** A file on its way into the text area. */
export let opening: Promise<void> | undefined;

export function changeCode(change: Partial<Code>): void {
  const code = { source: "", ...programs.value[problem.value], ...change };
  programs.value = { ...programs.value, [problem.value]: code };
  // Another tab may have saved another problem's since.
  const isSaved = writeEntry("localStorage", KEY, { programs: { ...stored(), [problem.value]: code } });
  complaint.value = isSaved ? undefined : "notSaved";
}

async function read(file: File): Promise<void> {
  const isTooLong = file.size > MOST_KILOBYTES * 1000;
  const bytes = isTooLong ? undefined : await file.arrayBuffer().catch(() => undefined);
  const text = bytes && sourceOf(new Uint8Array(bytes));
  if (text === undefined) complaint.value = isTooLong ? "tooLong" : "notText";
  else
    changeCode({
      source: text,
      language: EXTENSIONS.get(file.name.split(".").at(-1)?.toLowerCase() ?? ""),
    });
}

export function openCode(file: File | undefined): void {
  if (file) opening = read(file);
}
