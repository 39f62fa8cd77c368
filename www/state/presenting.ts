// Ways into Present.
import { batch, signal } from "@preact/signals";
import { done, seek } from "./playback";
import { prefer } from "./preferences";
import { solved } from "./solved";
import { openTab } from "./tabs";
import { hidesAnswer, notice, selected, tab } from "./ui";
import { fillScreen, show } from "./view";

export const INTRODUCTION = "intro";

/** Whether the answer was hidden before Present hid it. */
export const hidBefore = signal(false);

export function present(): void {
  fillScreen();
  hidBefore.value = hidesAnswer.value;
  if (tab.value === "debug") openTab("learn");
  batch(() => {
    // A finished table would give the answer away, unless its routes are the subject.
    const isForRoutes = tab.value === "routes";
    seek(done.value === solved.value.steps && !isForRoutes ? 0 : done.value);
    hidesAnswer.value = !isForRoutes;
    selected.value = isForRoutes ? selected.value : undefined;
    notice.value = undefined;
    show.value = { panel: "none", asks: false };
  });
}

export function startLesson(lesson: string): void {
  if (lesson === INTRODUCTION) prefer({ hasSeenLesson: true });
  show.value = { panel: "none", asks: false, lesson };
}
