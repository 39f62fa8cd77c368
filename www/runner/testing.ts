// Drives the engine's trial of a program. The page and the `check` command share it.
import type { Input, Problem } from "../engine";
import { type Language, problemOfJudge, RecognitionHandle, type Report, type Task, TrialHandle } from "../engine";
import type { Runtime } from "./runtime";

const LISTINGS = import.meta.glob<Record<string, string>>(
  ["../problems/*/listings/table.*", "../problems/*/listings/search.*", "../problems/*/timed-search.*"],
  {
    query: "?sources",
    import: "default",
    eager: true,
  },
);

export interface Program {
  problem: Problem;
  judge: string;
  language: Language;
  source: string;
}

export interface Watcher {
  progress(report: Report, next: Task): void;
  /** As soon as a failing input has been shrunk, which may be well before the verdict. */
  failure(report: Report, input: Input): Promise<void> | void;
}

/** A compiled language searches well within the least time, so it needs no search of ours. */
function listing({ problem, judge, language }: Program, method: string): string {
  const paths = [`listings/${method}`, `timed-${method}`, "listings/table"];
  const sources = paths.map((path) => LISTINGS[`../problems/${problem}/${path}.${language}`]).find(Boolean);
  return sources?.[judge] ?? sources?.usual ?? "";
}

const sourceFor = (program: Program, task: Task): string =>
  task.listing ? listing(program, task.listing) : program.source;

export async function testProgram(program: Program, runtime: Runtime, watcher: Watcher): Promise<Report> {
  const trial = new TrialHandle(program.judge, program.language);
  try {
    let hasFailed = false;
    for (let task = trial.task(); task; task = trial.task()) {
      watcher.progress(trial.report(), task);
      trial.take(await runtime({ source: sourceFor(program, task), task }));
      const input: Input | undefined = hasFailed ? undefined : trial.failing();
      hasFailed ||= input !== undefined;
      if (input) await watcher.failure(trial.report(), input);
    }
    return trial.report();
  } finally {
    trial.free();
  }
}

/** Whether it failed in a way that another judge's program would. */
export function mayBeForAnother({ failure }: Report): boolean {
  return failure !== undefined && [undefined, "exception", "noEntry"].includes(failure.crash?.kind);
}

/** Another judge whose whole trial the program passes: of its problem, or if the search `goesFar`, of any. */
export async function recognise(program: Program, runtime: Runtime, goesFar: boolean): Promise<string | undefined> {
  const search = new RecognitionHandle(program.judge, program.language, program.source, goesFar);
  try {
    for (let task = search.task(); task; task = search.task()) {
      const judge = search.judge() ?? "";
      const source = sourceFor({ ...program, judge, problem: problemOfJudge(judge) }, task);
      search.take(await runtime({ source, task }));
    }
    return search.judge();
  } finally {
    search.free();
  }
}
