// Keeps the address and the document in step. `docs/links.md` lists the keys.
import { batch, effect, signal } from "@preact/signals";
import { attempt, catalogue, editBoard, type Link, LONGEST_CODE, type Problem, readLink, sameBoard } from "../engine";
import { linkLanguage, readLinkLanguage } from "../locales";
import { borrowed, expectedAnswers, open, openRound, rounds, sheetOf, sheets } from "./document";
import { stroke } from "./editing";
import { currentFragment, encoded, fragmentOf, keptId } from "./fragment";
import { done, playing } from "./playback";
import { solved } from "./solved";
import { startingFragment } from "./start";
import { keepLarge, storeLink, withKeptBoard } from "./storage";
import { exercise, failure, hidesAnswer, type Phrase, selected, tab, warn } from "./ui";
import { clicker, isEmbedded, readViewKeys, show, viewKeys } from "./view";

/** Safari throws after 100 history writes in 30 seconds. */
const WRITE_INTERVAL_MS = 350;
const RELOAD_KEY = "puddlejump.reload";

/** Set once the open board is known to be too large for a link. */
export const oversized = signal<{ problem: Problem; isKept: boolean }>();

let addressIsDamaged = false;
let timer: number | undefined;
/** The address before its last write, which a reload that was already under way opens. */
let earlierHash: string | undefined;
let lastWrite = Number.NEGATIVE_INFINITY;

/** With how it is shown, which only this page's own address holds. */
function ownFragment(whole = false): string {
  const { aside } = sheetOf(solved.value.board.problem);
  const keys = aside ? `${fragmentOf(aside.board, undefined, "end", whole)}&tab=${tab.value}` : currentFragment(whole);
  return [keys, ...viewKeys()].join("&");
}

function storeSheets(): void {
  // Neither an embedded board nor a lesson's is the visitor's own.
  if (isEmbedded.value || show.value?.lesson) return;
  for (const [problem, sheet] of sheets) {
    const { board, method, step } = sheet.aside ?? sheet;
    const isOpen = board === solved.value.board;
    const entry = encoded(board);
    if (entry.code.length > LONGEST_CODE) {
      entry.isKept ??= keepLarge(problem, { id: keptId(entry.code), code: entry.code });
      void entry.isKept.then((isKept) => {
        if (board === solved.value.board) oversized.value = { problem, isKept };
      });
    } else if (isOpen) {
      oversized.value = undefined;
    }
    if (!borrowed.has(board) && !rounds.has(board))
      storeLink(problem, isOpen ? fragmentOf(board, solved.value.method, done.value) : fragmentOf(board, method, step));
  }
}

export function saveAddress(): void {
  clearTimeout(timer);
  timer = undefined;
  lastWrite = performance.now();
  addressIsDamaged = false;
  earlierHash = location.hash;
  try {
    history.replaceState(null, "", `#${ownFragment()}`);
  } catch (error) {
    // A sandboxed frame may not write its address, and a failed engine cannot encode a new board.
    if (!(error instanceof DOMException) && failure.value === undefined) throw error;
  }
  if (failure.value === undefined) storeSheets();
}

export function follow(link: Link): void {
  const kept = sheetOf(link.problem).board;
  const board = link.board ?? (link.modulus === undefined ? kept : editBoard(kept, { modulus: link.modulus }));
  if (link.expected) expectedAnswers.set(board, link.expected);
  batch(() => {
    if (borrowed.has(kept) || !sameBoard(kept, board)) borrowed.add(board);
    tab.value = isEmbedded.value ? "learn" : link.tab;
    hidesAnswer.value = link.hide;
    if (link.exercise && !isEmbedded.value) openRound(board, link.exercise);
    else open(board, link.step ?? (show.value && 0), link.method);
    if (link.cell && link.cell.row < board.rows && link.cell.col < board.cols) selected.value = link.cell;
  });
}

export function openFragment(fragment: string): void {
  if (show.value?.lesson && show.value.lesson !== new URLSearchParams(fragment).get("lesson")) clicker.value?.leave();
  readViewKeys(fragment);
  let fault: Phrase | undefined;
  const whole = withKeptBoard(fragment);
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
  show.value = undefined;
  if (!solved.value) {
    const named = new URLSearchParams(fragment).get("problem");
    const problem = catalogue.problems.find(({ id }) => id === named)?.id ?? readLink("").problem;
    open(sheetOf(problem).board, sheetOf(problem).step ?? 0, sheetOf(problem).method);
  }
  warn(fault);
}

/** The address lags during playback, so what a reload should open is noted as the page goes. */
function noteForReload(): void {
  try {
    sessionStorage.removeItem(RELOAD_KEY);
    if (addressIsDamaged || isEmbedded.value) return;
    sessionStorage.setItem(
      RELOAD_KEY,
      JSON.stringify({ v: 1, hash: location.hash, earlierHash, link: ownFragment(true) }),
    );
  } catch {
    // No storage, or no room: the address will do.
  }
}

function notedForReload(): string | undefined {
  try {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const { v, hash, earlierHash: earlier, link } = JSON.parse(sessionStorage.getItem(RELOAD_KEY) ?? "{}");
    return visit?.type === "reload" && v === 1 && [hash, earlier].includes(location.hash) ? link : undefined;
  } catch {
    return undefined;
  }
}

/** Opens what the address names, and from then on writes every change back to it. */
export function openAddress(): void {
  const noted = notedForReload();
  openFragment(noted ?? startingFragment());
  if (noted) saveAddress();
  else storeSheets();
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    timer = undefined;
    readLinkLanguage();
    openFragment(location.hash.slice(1));
  });
  addEventListener("pagehide", noteForReload);
  let isFirstRun = true;
  effect(() => {
    // What a link holds. The step counts only at rest.
    void [
      solved.value,
      selected.value,
      hidesAnswer.value,
      linkLanguage.value,
      tab.value,
      exercise.value,
      show.value,
      playing.value || done.value,
    ];
    if (!stroke.value && !isFirstRun) {
      timer ??= window.setTimeout(saveAddress, Math.max(50, lastWrite + WRITE_INTERVAL_MS - performance.now()));
    }
    isFirstRun = false;
  });
}
