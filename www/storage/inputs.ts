// Inputs kept in this browser, as links. `docs/links.md` gives the stored format.

import { createStore, entries, promisifyRequest, type UseStore, update } from "idb-keyval";
import * as v from "valibot";
import { type Link, linkIfSound, type Problem, readKeys, withCode, writeLink } from "../engine";
import { fieldsOf, orNothing, soundItems } from "./records";

const KeptBoard = v.object({ id: v.string(), code: v.string() });
const LinkRecord = v.object({ link: orNothing(v.string()) });
const LargeRecord = v.object({ boards: soundItems(KeptBoard) });

/** Several, so that two tabs with a large board each both survive a reload. */
const LARGE_BOARDS_KEPT = 3;
/** Some browsers never answer where storage is blocked. */
const PATIENCE_MS = 1500;

/** A copy of the store, since IndexedDB cannot be read at once. */
const cache = new Map<string, unknown>();
let store: UseStore | undefined;
/** Tells the other tabs which record has changed. */
let otherTabs: BroadcastChannel | undefined;

export async function loadStored(): Promise<void> {
  const fillCache = async (): Promise<void> => {
    for (const [key, record] of await entries<string>(store)) cache.set(key, record);
  };
  try {
    store = createStore("puddlejump", "boards");
    otherTabs = new BroadcastChannel("puddlejump.boards");
    otherTabs.onmessage = ({ data: [key, record] }) => cache.set(key, record);
    await Promise.race([fillCache(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  } catch {
    // Without storage, the link still holds the open board.
  }
}

/** Changes a record as it is stored now, which may be another tab's doing. Says whether it was stored. */
async function revise(key: string, change: (record: unknown) => unknown): Promise<boolean> {
  cache.set(key, change(cache.get(key)));
  let revised: unknown;
  try {
    await update(key, (record) => (revised = change(record)), store);
    otherTabs?.postMessage([key, revised]);
    return true;
  } catch {
    return false;
  }
}

const linkIn = (record: unknown): string => fieldsOf(LinkRecord, record).link ?? "";

/** Swaps a link's `kept` key for the large board that it names; `undefined` if this browser lacks it. */
export function withKeptInput(fragment: string): string | undefined {
  const keys = readKeys(fragment);
  if (keys.kept === undefined) return fragment;
  const { boards } = fieldsOf(LargeRecord, cache.get(`large:${keys.problem}`));
  const kept = boards.find(({ id }) => id === keys.kept);
  return kept && withCode(fragment, kept.code);
}

export function storedLink(problem: Problem): Link | undefined {
  const fragment = withKeptInput(linkIn(cache.get(`link:${problem}`)));
  const link = fragment ? linkIfSound(fragment) : undefined;
  return link?.problem === problem ? link : undefined;
}

/** Writes records together, so that none names another that is missing. Says whether they were stored. */
async function put(records: [key: string, record: unknown][]): Promise<boolean> {
  for (const [key, record] of records) {
    cache.set(key, record);
    otherTabs?.postMessage([key, record]);
  }
  try {
    await store?.("readwrite", (boards) => {
      for (const [key, record] of records) boards.put(record, key);
      // At once, so that they are stored even if the tab is closing.
      boards.transaction.commit();
      return promisifyRequest(boards.transaction);
    });
    return store !== undefined;
  } catch {
    // Without storage, the input lasts for this visit.
    return false;
  }
}

export function storeLink(problem: Problem, link: string): Promise<boolean> {
  return put([[`link:${problem}`, { v: 1, link }]]);
}

const withoutPlace = (link: string): string => writeLink({ ...readKeys(link), method: undefined, step: undefined });

/** Stores a new method or step, unless another tab has stored another board meanwhile. */
export function storePlace(problem: Problem, link: string): void {
  const key = `link:${problem}`;
  if (linkIn(cache.get(key)) === link) return;
  void revise(key, (record) => {
    const stored = linkIn(record);
    return stored && withoutPlace(stored) !== withoutPlace(link) ? record : { v: 1, link };
  });
}

/**
 * Says whether the input is now safe in storage. The visitor's own never has to make room for it.
 * With a `link`, it becomes their own.
 */
export function keepLarge(problem: Problem, kept: v.InferOutput<typeof KeptBoard>, link?: string): Promise<boolean> {
  const [key, ownId] = [`large:${problem}`, readKeys(linkIn(cache.get(`link:${problem}`))).kept];
  const withKept = (record: unknown): unknown => {
    const others = fieldsOf(LargeRecord, record).boards.filter(({ id }) => id !== kept.id);
    const ownFirst = [...others.filter(({ id }) => id === ownId), ...others.filter(({ id }) => id !== ownId)];
    return { v: 1, boards: [kept, ...ownFirst].slice(0, LARGE_BOARDS_KEPT) };
  };
  if (link === undefined) return revise(key, withKept);
  return put([
    [key, withKept(cache.get(key))],
    [`link:${problem}`, { v: 1, link }],
  ]);
}
