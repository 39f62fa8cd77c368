// Each problem's folder is fetched, with its reader, when the problem is first opened. Nothing outside a folder names its problem.

import type { Line, ProblemView, Table, TableView } from "../drawing/scene";
import type { Input, Tab } from "../engine";
import { about, loadPartsOf, type Problem } from "../engine";
import { type Code, languageCode, words } from "../locales";
import type { ProblemCard, ProblemWords } from "../locales/problem";
import { nameIn, sizeIn } from "./names";

/** By judge, where its rules differ, and else under `usual`. */
export type Listing = Record<string, Line[]>;

/** By their paths in the folder. */
type Listings = Record<string, () => Promise<Listing>>;

/** What a folder's `index.ts` exports. */
type Folder = Record<Code, ProblemWords> & { view: ProblemView; card: ProblemCard; listings: Listings };

const FOLDERS = import.meta.glob<Folder>("./*/index.ts");
const fetched = new Map<Problem, Folder>();

/** Nothing to wait for if they have all been fetched. */
export function loadProblems(problems: Problem[]): Promise<unknown> | undefined {
  const missing = problems.filter((problem) => !fetched.has(problem));
  if (missing.length === 0) return undefined;
  const load = async (problem: Problem): Promise<void> => {
    const [folder] = await Promise.all([FOLDERS[`./${problem}/index.ts`]?.(), loadPartsOf(problem)]);
    fetched.set(problem, folder as Folder);
  };
  return Promise.all(missing.map(load));
}

export const viewOf = (problem: Problem): ProblemView => (fetched.get(problem) as Folder).view;
export function tableViewOf({ ownView, input, layers }: Table): TableView {
  const view = viewOf(input.problem);
  return ownView ?? (layers > 1 && view.forLayers ? view.forLayers(layers) : view);
}

export const listingsOf = (problem: Problem): Listings => (fetched.get(problem) as Folder).listings;
export const cardOf = (problem: Problem): ProblemCard => (fetched.get(problem) as Folder).card;

const judgesWords = new Map<string, ProblemWords>();

/** The same object each time, so that a change of words can be told by its identity. */
export function wordsOf(input: Input): ProblemWords {
  const { problem, judge } = input;
  const [usual, key] = [(fetched.get(problem) as Folder)[languageCode.value], `${judge} ${languageCode.value}`];
  if (usual.forInput) return usual.forInput(input);
  const words = judgesWords.get(key) ?? { ...usual, ...usual.byJudge?.[judge] };
  judgesWords.set(key, words);
  return words;
}

export const nameOf = (problem: Problem): string => nameIn(languageCode.value, problem);

export function sizeOf({ problem, dimensions }: { problem: Problem; dimensions: number[] }): string {
  return sizeIn(languageCode.value, problem, dimensions);
}

/** The tab that shows what lies behind a number is named after it. */
export function tabName(tab: Tab, problem: Problem): string {
  return words.value.tabs[tab === "routes" && !about(problem).hasRoutes ? "solution" : tab];
}
