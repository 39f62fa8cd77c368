// The visitor's own choices, which do not travel in links. `docs/links.md` gives the stored format.
import * as v from "valibot";
import { orNothing, soundItems, soundValues, storedRecord } from "./records";

const Preferences = v.object({
  language: orNothing(v.string()),
  speed: orNothing(v.string()),
  /** The problems whose "Work it out with me" has been finished. */
  finishedPaths: soundItems(v.string()),
  /** The programming language. */
  listing: orNothing(v.string()),
  /** For each problem, the index that its table's first position gets. */
  countsFrom: soundValues(v.picklist([0, 1])),
});

const record = storedRecord("localStorage", "puddlejump.preferences", Preferences);

export const preferences = record.fields;

export function prefer(change: Partial<v.InferOutput<typeof Preferences>>): void {
  record.update(() => change);
}
