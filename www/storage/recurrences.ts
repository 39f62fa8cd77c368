// The recurrence that the learner has typed under each problem. `docs/links.md` gives the stored format.
import * as v from "valibot";
import type { Problem } from "../engine";
import { soundValues, storedRecord } from "./records";

const record = storedRecord("localStorage", "puddlejump.recurrences", v.object({ texts: soundValues(v.string()) }));

export const storedRule = (problem: Problem): string => record.fields.value.texts[problem] ?? "";

export function storeRule(problem: Problem, text: string): void {
  record.update(({ texts }) => ({ texts: { ...texts, [problem]: text } }));
}
