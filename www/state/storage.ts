// Boards kept in this browser, as links. `docs/links.md` gives the stored format.
import { createStore, entries, set, type UseStore } from "idb-keyval";
import { type Link, type Problem, readLink } from "../engine";

interface Kept {
  id: string;
  code: string;
}
type Entry = { v: 1; link?: string; boards?: Kept[] };

/** Several, so that two tabs with a large board each both survive a reload. */
const LARGE_BOARDS_KEPT = 3;
/** Some browsers never answer where storage is blocked. */
const PATIENCE_MS = 1500;

const cache = new Map<string, Entry>();
let store: UseStore | undefined;

async function refresh(): Promise<void> {
  for (const [key, entry] of await entries<string, Entry>(store)) if (entry?.v === 1) cache.set(key, entry);
}

export async function loadStored(): Promise<void> {
  try {
    store = createStore("puddlejump", "boards");
    await Promise.race([refresh(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  } catch {
    // Without storage, the link still holds the open board.
  }
}

async function put(key: string, entry: Entry): Promise<boolean> {
  cache.set(key, entry);
  try {
    await set(key, entry, store);
    return true;
  } catch {
    return false;
  }
}

/** Swaps a link's `kept` key for the large board that it names; `undefined` if this browser lacks it. */
export function withKeptBoard(fragment: string): string | undefined {
  const keys = new URLSearchParams(fragment);
  if (!keys.has("kept")) return fragment;
  const kept = cache.get(`large:${keys.get("problem")}`)?.boards?.find(({ id }) => id === keys.get("kept"));
  return kept && `${fragment}&board=${kept.code}`;
}

export function storedLink(problem: Problem): Link | undefined {
  const fragment = withKeptBoard(cache.get(`link:${problem}`)?.link ?? "");
  return fragment ? readLink(fragment) : undefined;
}

export function storeLink(problem: Problem, link: string): void {
  if (cache.get(`link:${problem}`)?.link !== link) void put(`link:${problem}`, { v: 1, link });
}

/** Says whether the board is now safe in storage. */
export async function keepLarge(problem: Problem, kept: Kept): Promise<boolean> {
  // Another tab may have added its own since.
  await refresh().catch(() => {});
  const others = cache.get(`large:${problem}`)?.boards?.filter(({ id }) => id !== kept.id) ?? [];
  return put(`large:${problem}`, { v: 1, boards: [kept, ...others].slice(0, LARGE_BOARDS_KEPT) });
}
