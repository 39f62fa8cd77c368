// Keeps the address and what is shown in step. `docs/links.md` lists the keys.

import { computed, effect } from "@preact/signals";
import {
  attempt,
  catalogue,
  editInput,
  type Keys,
  type Link,
  linkIfSound,
  type Problem,
  readKeys,
  readLink,
  sameInput,
  TYPED,
  writeLink,
} from "../engine";
import { linkLanguage, readLinkLanguage } from "../locales";
import { followLink, keysOfView, viewOfKeys } from "../model/links";
import { leave } from "../model/modes";
import { type Entry, isHidden, type Mode, startingWith, type View } from "../model/shown";
import type { Stored } from "../model/work";
import { loadProblems } from "../problems";
import { withKeptInput } from "../storage/inputs";
import { type NotedMode, notedForReload, noteForReload } from "../storage/reload";
import { startingFragment } from "../storage/start";
import { goToView, withProblems } from "./actions";
import { stroke } from "./editing";
import { codeKeys, linkedView } from "./fragment";
import { playing } from "./playback";
import { entryOfLink, storedWork, storeWork } from "./saving";
import {
  done,
  entry,
  exercise,
  hidesAnswer,
  isEmbedded,
  isOther,
  page,
  path,
  presentation,
  rule,
  selected,
  shown,
  solved,
  update,
} from "./store";
import { failure, type Phrase, warn } from "./ui";

/** Safari throws after 100 history writes in 30 seconds. */
const WRITE_INTERVAL_MS = 350;

let addressIsDamaged = false;
let timer: number | undefined;
/** The address as the page last read or wrote it. */
let knownHash = "";
let earlierHash: string | undefined;
let lastWrite = Number.NEGATIVE_INFINITY;

/** `whole` is for the note of a reload, which nobody sees and which has room for any input. */
function ownFragment(view: View, whole: boolean): string {
  const keys = {
    ...keysOfView(view),
    ...(!view.isOther && !view.path && codeKeys(view.entry.input, whole)),
    language: linkLanguage.value,
    embed: isEmbedded.value,
  };
  return writeLink(isHidden(view) && !whole ? { ...keys, expected: undefined } : keys);
}

export function saveAddress(): void {
  clearTimeout(timer);
  timer = undefined;
  // A link has just been opened, and its `hashchange` is still on the way.
  if (location.hash !== knownHash) return;
  lastWrite = performance.now();
  addressIsDamaged = false;
  earlierHash = location.hash;
  try {
    history.replaceState(null, "", `#${ownFragment(linkedView(), false)}`);
  } catch (error) {
    // A sandboxed frame may not write its address, and a failed engine can write no link.
    if (!(error instanceof DOMException) && failure.value === undefined) throw error;
  }
  knownHash = location.hash;
  if (failure.value === undefined) storeWork();
}

/** Lets Back return to what is shown now. */
export function addHistoryEntry(): void {
  saveAddress();
  try {
    history.pushState(null, "", location.href);
  } catch (error) {
    // A sandboxed frame has no history to write.
    if (!(error instanceof DOMException)) throw error;
  }
}

/** A link with no input opens the visitor's own. */
export function entryFor({ input, keys }: Link, stored: Stored): Entry {
  let linked = input ?? stored.entry.input;
  if (!input && keys.modulus !== undefined) linked = editInput(linked, { modulus: keys.modulus });
  if (!input && keys.judge !== undefined) linked = editInput(linked, { judge: keys.judge });
  return entryOfLink(linked, keys.expected, stored);
}

function follow(link: Link): void {
  const stored = storedWork(link.problem);
  const linked = entryFor(link, stored);
  const { keys } = link;
  const plays = keys.step === undefined && keys.lesson === undefined;
  goToView((now) => followLink(now ?? startingWith(stored), keys, linked, stored, link.input !== undefined), plays);
  const { program: source, stdin, isOther } = keys;
  if (source === undefined || keys.embed) return;
  import("../storage/code").then(
    ({ receiveCode }) => {
      receiveCode(isOther ? "other" : link.problem, { source, stdin });
      // Or a reload would undo any edit of it.
      saveAddress();
    },
    () => warn((words) => words.failure.notLoaded),
  );
}

const problemIn = ({ problem }: Keys): Problem => problem ?? catalogue.problems[0]?.id ?? "";

/** Those whose folders it needs. */
function problemsIn(fragment: string): Problem[] {
  const keys = readKeys(fragment);
  return keys.rule === undefined ? [problemIn(keys)] : [problemIn(keys), TYPED];
}

/** Its problem's folder must have been fetched. */
function openNow(fragment: string): void {
  let fault: Phrase | undefined;
  const whole = withKeptInput(fragment);
  if (whole === undefined) {
    fault = (words) => words.link.keptElsewhere;
  } else {
    attempt(
      () => follow(readLink(whole)),
      ({ cause }) => {
        fault = (words) => `${words.link.refused} ${words.cause(cause)}`;
      },
    );
  }
  addressIsDamaged = fault !== undefined;
  if (!fault) return;
  const keys = readKeys(fragment);
  if (!shown.peek()) update(() => ({ ...startingWith(storedWork(problemIn(keys))), isEmbedded: keys.embed }));
  warn(fault);
}

export function openFragment(fragment: string): void {
  // The last change may still be waiting to be stored.
  storeWork();
  withProblems(problemsIn(fragment), () => openNow(fragment));
}

/** Puts back the modes that a reload came in the middle of, so that leaving them returns what it would have. */
function restoreModes(noted: NotedMode[]): void {
  const modes: Mode[] = [];
  for (const { kind, standsIn, link: fragment } of noted) {
    const link = linkIfSound(fragment);
    if (!link) return;
    const isOpen = !standsIn && link.input && sameInput(link.input, entry.value.input);
    modes.push({
      kind,
      standsIn,
      before: viewOfKeys(link.keys, isOpen ? entry.value : entryFor(link, storedWork(link.problem))),
    });
  }
  update((now) => ({ ...now, modes }));
}

function noteWhatIsShown(): void {
  const { modes } = leave(shown.value, "source");
  const noted = modes.map(({ kind, standsIn, before }) => ({ kind, standsIn, link: ownFragment(before, true) }));
  noteForReload(addressIsDamaged ? undefined : ownFragment(linkedView(), true), noted, earlierHash);
}

/** The step counts only at rest. */
const restingStep = computed(() => (playing.value ? undefined : done.value));

/** Opens what the address names, and from then on writes every change back to it. */
export async function openAddress(): Promise<void> {
  knownHash = location.hash;
  const noted = notedForReload();
  const fragment = noted?.link ?? startingFragment();
  await loadProblems([fragment, ...(noted?.modes ?? []).map(({ link }) => link)].flatMap(problemsIn));
  openNow(fragment);
  if (noted?.modes.length) restoreModes(noted.modes);
  if (noted) saveAddress();
  else storeWork();
  const openChanged = (): void => {
    clearTimeout(timer);
    timer = undefined;
    knownHash = location.hash;
    readLinkLanguage();
    openFragment(location.hash.slice(1));
  };
  addEventListener("hashchange", openChanged);
  // It may have changed while the problem's folder was on its way.
  if (location.hash !== knownHash) openChanged();
  addEventListener("pagehide", () => {
    if (failure.value !== undefined || isEmbedded.value) return;
    noteWhatIsShown();
    storeWork();
  });
  let isFirstRun = true;
  effect(() => {
    for (const part of [
      solved,
      entry,
      isOther,
      selected,
      hidesAnswer,
      linkLanguage,
      page,
      path,
      rule,
      exercise,
      presentation,
      restingStep,
    ])
      void part.value;
    if (!stroke.value && !isFirstRun) {
      timer ??= window.setTimeout(saveAddress, Math.max(50, lastWrite + WRITE_INTERVAL_MS - performance.now()));
    }
    isFirstRun = false;
  });
}
