// The lesson that a teacher is making. `docs/links.md` gives the stored format.

import { signal } from "@preact/signals";
import { readEntry, writeEntry } from "../state/versioned";
import type { Scene } from "../studyEngine";

const KEY = "puddlejump.lesson";

const stored = (): Scene[] => readEntry<{ scenes: Scene[] }>("localStorage", KEY).scenes ?? [];

export const draft = signal(stored());
export const isStored = signal(true);

// Another tab's changes, which the next change here would otherwise overwrite.
addEventListener("storage", ({ key }) => {
  if (key === KEY) draft.value = stored();
});

export function revise(scenes: Scene[]): void {
  draft.value = scenes;
  if (!writeEntry("localStorage", KEY, { scenes })) isStored.value = false;
}
