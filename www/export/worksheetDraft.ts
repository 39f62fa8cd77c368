// The worksheet that a teacher is making. It outlives the dialog and a reload; `docs/links.md` gives the stored format.

import { computed } from "@preact/signals";
import * as v from "valibot";
import { type Input, linkIfSound, writeLink } from "../engine";
import { keysOfEntry } from "../model/links";
import { codeKeys } from "../state/fragment";
import { orNothing, soundItems, storedRecord } from "../storage/records";

const Draft = v.object({ boards: soundItems(v.string()), title: orNothing(v.string()) });
const record = storedRecord("sessionStorage", "puddlejump.worksheet", Draft);

export interface Item {
  input: Input;
  /** Its answer was hidden when it was added, so it gets no key. */
  isWithheld: boolean;
}

function itemOf(fragment: string): Item[] {
  const link = linkIfSound(fragment);
  return link?.input ? [{ input: link.input, isWithheld: link.keys.hide }] : [];
}

function linkOf({ input, isWithheld }: Item): string {
  return writeLink({ ...keysOfEntry({ input, isOwn: false }), ...codeKeys(input, true), hide: isWithheld });
}

export const items = computed(() => record.fields.value.boards.flatMap(itemOf));
export const title = computed(() => record.fields.value.title);

export function setItems(all: Item[]): void {
  record.update(() => ({ boards: all.map(linkOf) }));
}

export function setTitle(typed: string): void {
  record.update(() => ({ title: typed }));
}
