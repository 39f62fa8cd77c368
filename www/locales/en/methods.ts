import type { Cell, Combine, Costs, Heading, Value } from "../../engine";
import { grouped as n } from "../numbers";
import { at, capital, count, TOWARDS } from "./grammar";

export const learn = {
  method: "Method, and how many states it visits",
  methods: {
    search: "Brute force",
    topDown: "Top-down",
    memo: "Top-down to the goal",
    table: "Bottom-up",
    oneRow: "One row",
    wrongWay: "One row, wrong way",
  },
  oneRowEnds: (answer: Value): string => `The last row is done, and it holds the answer: ${n(answer)}.`,
  oneRowMeaning: (entry: string): string =>
    `Only the outlined cells are kept, as \`${entry}\`. Each row overwrites the last.`,
  wrongWay: {
    unspoilt: "The loop runs the wrong way, but this value still comes out right.",
    spoilt: "Wrong: the cell on the left has not had its turn yet, so the row holds other values than the rule needs.",
    ends: (got: Value, right: Value): string =>
      `Run this way, the loop ends with ${n(got)}, and the answer is ${n(right)}.`,
    byLuck: (got: Value): string => `On this input the wrong way still ends with ${n(got)}, but only by luck.`,
  },
  noProgram: "This recurrence cannot be written out by this method. Top-down in Python always can.",
  visits: (visits: Value): string => count(visits, "visit"),
  scale: (factor: string): string => `States visited; each block is ×${factor}.`,
  time: (time: Costs["searchTime"]): string =>
    `At 100 million a second, the search takes ${time ? `about ${count(time[0], time[1]).replace("≈", "")}` : "under a second"}.`,
  noGapYet: "A table visits even unreachable entries, so it wins only on a larger input.",
  noCosts: (most: number): string => `Costs are counted exactly, which is done up to a size of ${n(most)}.`,
  wholeCost: "States that brute force enters:",
  cutShort: (steps: number): string =>
    `The recording stops at ${n(steps)} steps, before the search is done. The answer is worked out by the table.`,
  recurrence: "Recurrence",
  meaning: "What a cell means",
  why: "Why it works",
  whySlow: "Why it times out",
  aboutRoutes: {
    searchMeaning: (endsAsTable: boolean): string =>
      `How often the search has entered it: once for each route that gets there.${endsAsTable ? " Go to the end and compare: these are exactly the table's numbers." : ""}`,
    tableLink: (chooses: boolean): string =>
      chooses
        ? "Trying every route enters a cell once for each route to it. The table visits it once."
        : "Trying every route enters a cell exactly as often as its number here says. The table gets there by adding.",
    searchWhy:
      "What lies beyond a cell is the same however you got there, yet the search works it out again for every route in. Make the board a little larger, and watch its bar.",
    memoWhy:
      "What lies beyond a cell is the same however you got there, so top-down (memoisation) stores it the first time and looks it up after that. Bottom-up stores the same kind of answer, in an order that needs no recursion.",
    route: "The route being tried",
  },
  aboutCalls: {
    searchMeaning: (): string =>
      "How often the recursion has been called with that question. It works the answer out afresh each time.",
    tableLink: (): string =>
      "Brute force asks the same few questions over and over. The table answers each of them once.",
    searchWhy:
      "A smaller question has the same answer whoever asks it, yet the recursion works it out again for every caller. Make the input a little longer, and watch its bar.",
    memoWhy:
      "A smaller question has the same answer whoever asks it, so top-down (memoisation) stores the answer the first time and looks it up after that. Only the cells that are needed get filled. Bottom-up stores the same answers, in an order that needs no recursion.",
    route: "The calls under way",
  },
  language: "Programming language",
  copy: "Copy the code",
  copied: "Code copied.",
  keepsModulus: "This solves the problem as stated, so it takes the modulus that is switched off here.",
  countsFrom: (first: number): string => `This code counts from ${first}, unlike the table.`,
  inFormOf: (judge: string): string => `Its input comes in the form that ${judge} uses.`,
  judgeOnly: "It is written for inputs within the problem's limits, and this is not one.",
  legend: "Reading the table",
  written: "Being written",
  hit: "Found in the cache",
  read: { down: "From above", right: "From the left", diagonal: "From above-left" },
  moved: { down: "A move down", right: "A move right", diagonal: "A diagonal move" },
  changed: "Changed by an edit",
};

/** The steps of a recursion that walks routes. */
export const walk = {
  found: (value: Value, unit: string, combine: Combine): string =>
    value.reduced
      ? `the remainder ${n(value)}`
      : `${combine === "max" || combine === "min" ? "a best of " : ""}${n(value)} ${unit}`,
  start: (place: string): string => `The search sets out from ${place}.`,
  first: (place: string, heading: Heading): string => `It moves ${TOWARDS[heading]} into ${place}, for the first time.`,
  again: (place: string, times: Value): string =>
    `This is visit ${n(times)} to ${place}, and all that lies beyond will be redone.`,
  notStored: (place: string): string => `Nothing is stored for ${place} yet, so its moves must be tried.`,
  arrive: "The goal: this is one whole route, and it counts 1.",
  arriveBest: (own: string): string => `The goal: the route ends here, with the ${own} on this cell.`,
  hit: (place: string, found: string): string =>
    `${capital(place)} is in the cache: ${found} from here, with no search.`,
  blocked: (heading: Heading | undefined, obstacle: string, cell: Cell): string =>
    `The ${obstacle} on ${at(cell)} ${heading ? `stops it moving ${TOWARDS[heading]}` : "blocks the start"}, so nothing is found that way.`,
  deadEnd: (place: string): string => `No move from ${place} leads anywhere: a dead end.`,
  back: (place: string, found: string): string => `From ${place} it found ${found}. It backs up, and forgets that.`,
  store: (place: string, found: string): string => `From ${place} it found ${found}. It stores that, and backs up.`,
  total: (found: string): string => `Every move from the start has been tried: ${found}.`,
};

/** The steps of any other recursion. `question` is the problem's own name for a cell. */
export const calls = {
  start: (question: string): string => `The recursion begins with the whole question: ${question}.`,
  first: (question: string): string => `That needs the answer for ${question}, which is asked for the first time.`,
  again: (question: string, times: Value): string =>
    `This is call ${n(times)} for ${question}, and all that it needs will be redone.`,
  notStored: (question: string): string => `Nothing is stored for ${question} yet, so it must be worked out.`,
  blocked: (question: string, obstacle: string): string => `The ${obstacle} leaves no way to ${question}.`,
  base: (question: string): string => `A base case: the answer for ${question} is known at once.`,
  hit: (question: string, value: Value): string =>
    `The answer for ${question} is in the cache: ${n(value)}, with no further calls.`,
  back: (question: string, value: Value): string =>
    `For ${question} it found ${n(value)}. It returns that, and forgets it.`,
  store: (question: string, value: Value): string =>
    `For ${question} it found ${n(value)}. It stores that, and returns it.`,
  candidate: (question: string): string =>
    `The answer is read from several entries, so a new recursion begins, for ${question}.`,
  best: (value: Value): string => `All of those have been worked out, and they give the answer, ${n(value)}.`,
  total: (value: Value): string => `The first call has returned, and the answer is ${n(value)}.`,
};
