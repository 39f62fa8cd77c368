// The lesson that a teacher is making. `docs/links.md` gives the stored format.
import { signal } from "@preact/signals";
import type { Scene } from "../studyEngine";

const KEY = "puddlejump.lesson";

function stored(): Scene[] {
  try {
    const { v, scenes } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return v === 1 ? scenes : [];
  } catch {
    return [];
  }
}

export const draft = signal(stored());
export const isStored = signal(true);

// Another tab's changes, which the next change here would otherwise overwrite.
addEventListener("storage", ({ key }) => {
  if (key === KEY) draft.value = stored();
});

export function revise(scenes: Scene[]): void {
  draft.value = scenes;
  try {
    localStorage.setItem(KEY, JSON.stringify({ v: 1, scenes }));
  } catch {
    isStored.value = false;
  }
}
