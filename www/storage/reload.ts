// What is noted as the page goes, so that a reload loses nothing. `docs/links.md` gives the stored format.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { linkIfSound } from "../engine";
import { orNothing, soundValues, storedRecord } from "./records";

const Mode = v.object({
  kind: v.picklist(["present", "lesson", "round", "source", "other", "path"]),
  standsIn: v.boolean(),
  /** What leaving it returns to. */
  link: v.string(),
});
export type NotedMode = v.InferOutput<typeof Mode>;

const Note = v.object({
  hash: orNothing(v.string()),
  /** The address before its last write, which a reload that was already under way opens. */
  earlierHash: orNothing(v.string()),
  link: orNothing(v.string()),
  modes: v.fallback(v.array(Mode), []),
});

const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const isReload = visit?.type === "reload";
const note = storedRecord("sessionStorage", "puddlejump.reload", Note);
const typed = storedRecord("sessionStorage", "puddlejump.typed", v.object({ texts: soundValues(v.string()) }));

/** The address lags during playback, so what a reload should open is noted. With no link, the address will do. */
export function noteForReload(link: string | undefined, modes: NotedMode[], earlierHash: string | undefined): void {
  // Emptied first, or a link that finds no room would leave the last one in force.
  note.update(() => ({ link: undefined, modes: [] }));
  note.update(() => ({ hash: location.hash, earlierHash, link, modes }));
}

export function notedForReload(): { link: string; modes: NotedMode[] } | undefined {
  const { hash, earlierHash, link, modes } = note.fields.value;
  const isForThisAddress = isReload && [hash, earlierHash].includes(location.hash);
  return isForThisAddress && link && linkIfSound(link) ? { link, modes } : undefined;
}

/** The text of a field, which is still there after a reload. */
export function lastingText(name: string): Signal<string> {
  const text = signal(typed.fields.value.texts[name] ?? "");
  addEventListener("pagehide", () => typed.update(({ texts }) => ({ texts: { ...texts, [name]: text.value } })));
  return text;
}
