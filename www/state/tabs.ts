// Moving between the tabs.
import { batch } from "@preact/signals";
import { type Board, END, type Method, type Tab } from "../engine";
import { solveBy } from "./document";
import { done, seek } from "./playback";
import { solved } from "./solved";
import { answerHidden, chosenTool, exercise, isNarrow, reducedMotion, tab, tell } from "./ui";

let leftInLearn: { board: Board; method: Method; step: number } | undefined;

export function openTab(next: Tab): void {
  if (next === tab.value || exercise.value) return;
  const { board, method } = solved.value;
  if (tab.value === "learn") leftInLearn = { board, method, step: done.value };
  batch(() => {
    tab.value = next;
    chosenTool.value = undefined;
    if (next !== "learn") {
      solveBy("table", 0);
      seek(next !== "practice" && !answerHidden.value ? END : done.value);
    } else if (leftInLearn?.board === board) {
      solveBy(leftInLearn.method, leftInLearn.step);
      seek(leftInLearn.step);
    }
  });
}

/** For a click, which on a phone also brings the tab into sight. */
export function turnTo(next: Tab): void {
  if (exercise.value && next !== tab.value) tell((words) => words.inRound);
  openTab(next);
  if (!isNarrow.value || exercise.value) return;
  document.getElementById(`tab-${next}`)?.scrollIntoView({ behavior: reducedMotion.value ? "auto" : "smooth" });
}
