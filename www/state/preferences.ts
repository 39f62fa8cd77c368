// The visitor's own choices, which do not travel in links. `docs/links.md` gives the stored format.

import { signal } from "@preact/signals";
import { readEntry, writeEntry } from "./versioned";

interface Preferences {
  language?: string;
  speed?: string;
  hasSeenLesson?: boolean;
  /** The programming language. */
  listing?: string;
}

const KEY = "puddlejump.preferences";

export const preferences = signal(readEntry<Preferences>("localStorage", KEY));

export function prefer(change: Preferences): void {
  preferences.value = { ...preferences.value, ...change };
  // Without storage, the choice lasts for this visit.
  writeEntry("localStorage", KEY, preferences.value);
}
