// The visitor's own choices, which do not travel in links. `docs/links.md` gives the stored format.
import { signal } from "@preact/signals";

interface Preferences {
  language?: string;
  speed?: string;
  hasSeenLesson?: boolean;
  /** The programming language. */
  listing?: string;
}

const KEY = "puddlejump.preferences";

function stored(): Preferences {
  try {
    const { v, ...rest } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return v === 1 ? rest : {};
  } catch {
    return {};
  }
}

export const preferences = signal(stored());

export function prefer(change: Preferences): void {
  preferences.value = { ...preferences.value, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify({ v: 1, ...preferences.value }));
  } catch {
    // Without storage, the choice lasts for this visit.
  }
}
