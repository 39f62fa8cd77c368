// Passing state that is no part of what a link or a mode holds.

import { computed, signal } from "@preact/signals";
import type { Refusal } from "../engine";
import type { Words } from "../locales";
import { hasCellInputs, isAsked, tab } from "./store";

/** Worded when shown, so that it follows a change of language. */
export type Phrase = (words: Words) => string;

export interface Notice {
  isRefusal: boolean;
  text: Phrase;
  actions?: { label: Phrase; run: () => void; isCurrent?: boolean }[];
  /** Stays through edits, because its actions are still of use. */
  lasting?: boolean;
}

/** Takes over stepping while presenting. */
export const clicker = signal<{ forward: () => void; back: () => void }>();
export const notice = signal<Notice>();
export const dialog = signal<"catalogue" | "paste" | "help" | "link" | "picture" | "worksheet" | "lesson">();

export function openDialog(id: typeof dialog.value): void {
  dialog.value = id;
}

/** What the catalogue opens searching for. */
export const sought = signal("");

export function openCatalogue(query = ""): void {
  sought.value = query;
  dialog.value = "catalogue";
}

/** Set by whoever opens "Why a table?" for its plot, which then comes into sight. */
export const isPlotWanted = signal(false);

/** Why the engine is not running; empty if the browser has no WebAssembly. */
export const failure = signal<string>();

export const usesTouch = signal(matchMedia("(pointer: coarse)").matches);
export const chosenTool = signal<"edit" | "select">();
/** In Learn a mouse paints straight away. A finger, and the other tabs, select until Edit is switched on. */
export const tool = computed(() =>
  isAsked.value || !hasCellInputs.value
    ? "select"
    : (chosenTool.value ?? (usesTouch.value || tab.value !== "learn" ? "select" : "edit")),
);

const CONFIRMATION_MS = 4000;

/** A confirmation, which goes away by itself. */
export function tell(text: Phrase): void {
  const told = { isRefusal: false, text };
  notice.value = told;
  setTimeout(() => {
    if (notice.value === told) notice.value = undefined;
  }, CONFIRMATION_MS);
}

/** For a part that could not be fetched. Browsers remember a failed import, so only a reload can help. */
export const NOT_LOADED: Notice = {
  isRefusal: true,
  text: (words) => words.failure.notLoaded,
  actions: [{ label: (words) => words.failure.reload, run: () => location.reload() }],
};

export function dropStaleNotice(): void {
  if (!notice.value?.lasting) notice.value = undefined;
}

export function isMenuOpen(): boolean {
  return document.querySelector(".menu") !== null;
}

export function warn(text: Phrase): void {
  notice.value = { isRefusal: true, text };
}

export function refuse({ cause }: Refusal): void {
  warn((words) => words.cause(cause));
}
