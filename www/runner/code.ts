// The learner's program for each problem. It stays in this browser; `docs/links.md` gives the stored format.

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { languageOf } from "../engine";
import { changeJudge } from "../state/actions";
import { info, input, problem } from "../state/store";
import { orNothing, soundValues, storedRecord } from "../storage/records";
import { EXTENSIONS, MAX_KILOBYTES, sourceOf, suitedJudges } from "./runtime";

const Code = v.object({
  source: v.fallback(v.string(), ""),
  /** Where it was chosen, or told by a file's name. */
  language: orNothing(v.picklist([...EXTENSIONS.values()])),
  judge: orNothing(v.string()),
});

const NO_CODE = v.parse(Code, {});

const record = storedRecord("localStorage", "puddlejump.code", v.object({ programs: soundValues(Code) }));
const programs = computed(() => record.fields.value.programs);
export const source = computed(() => programs.value[problem.value]?.source ?? "");
export const language = computed(() => programs.value[problem.value]?.language ?? languageOf(source.value));
export const judges = computed(() => info.value.judges);
/** The program's form has the first word, since it can suit only some judges. Then come the input's judge and the stored choice. */
export const judge = computed(() => {
  const suited = source.value.trim() ? suitedJudges(judges.value, source.value) : judges.value;
  const ofInput = input.value.isJudgeChosen ? input.value.judge : undefined;
  const named = [ofInput, programs.value[problem.value]?.judge];
  const chosen = named.map((name) => suited.find(({ id, number }) => name === id || name === number)).find(Boolean);
  return (chosen ?? suited[0])?.id ?? "";
});
export const complaint = signal<"empty" | "tooLong" | "notText" | "notSaved">();
/** A file on its way into the text area. */
export let opening: Promise<void> | undefined;

export function changeCode(change: Partial<v.InferOutput<typeof Code>>): void {
  const id = problem.value;
  record.update(({ programs: all }) => ({ programs: { ...all, [id]: { ...NO_CODE, ...all[id], ...change } } }));
  complaint.value = record.isStored.value ? undefined : "notSaved";
}

async function read(file: File): Promise<void> {
  const isTooLong = file.size > MAX_KILOBYTES * 1000;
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

export function chooseJudge(id: string): void {
  changeCode({ judge: id });
  changeJudge(id);
}
