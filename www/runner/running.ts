// Runs the learner's program when they ask: the trial, and the recording of its table.
import { batch, effect, signal, untracked } from "@preact/signals";
import { stopWatching } from "../debug/watching";
import { about, type Board, END, readText } from "../engine";
import { borrowed, open } from "../state/document";
import { board, problem } from "../state/solved";
import { tab } from "../state/ui";
import { type Language, type Report, recordingTasks, type Task } from "../studyEngine";
import { changeCode, complaint, judge, language, opening, source } from "./code";
import { forgetRecording, keepRecording } from "./replaying";
import { MOST_KILOBYTES, type Runtime } from "./runtime";
import type { Sandbox } from "./sandbox";
import { type Program, testProgram } from "./testing";

type Loader = (progress: (share: number) => void) => Promise<Sandbox>;

const LOADERS: Partial<Record<Language, Loader>> = {
  js: async () => (await import("./javascript")).load(),
  // The single file would be ten times its size.
  py: import.meta.env.MODE === "single" ? undefined : async (progress) => (await import("./python")).load(progress),
};

export const canRun = (id: Language): boolean => LOADERS[id] !== undefined;

export type Activity =
  | { kind: "loading"; share: number }
  | { kind: "starting" | "recording" }
  | { kind: "testing"; report: Report; next: Task };

export const activity = signal<Activity>();
export const outcome = signal<{ program: Program; report?: Report; failing?: Board; fault?: string }>();

const sandboxes = new Map<Language, Sandbox>();
let current: AbortController | undefined;

export function cancel(): void {
  current?.abort();
  current = undefined;
  activity.value = undefined;
}

/** One thing at a time. Once cancelled, `work` gets no further than its next run. */
async function withRuntime(program: Program, work: (runtime: Runtime) => Promise<void>): Promise<void> {
  cancel();
  current = new AbortController();
  const { signal: cancelled } = current;
  const loading = (share: number): void => {
    if (current?.signal === cancelled) activity.value = { kind: "loading", share };
  };
  let sandbox = sandboxes.get(program.language);
  try {
    if (!sandbox) loading(0);
    sandbox ??= await (LOADERS[program.language] as Loader)(loading);
    sandboxes.set(program.language, sandbox);
    cancelled.throwIfAborted();
    cancelled.onabort = () => sandbox?.end();
    activity.value = { kind: "starting" };
    await sandbox.start();
    await work((job) => {
      cancelled.throwIfAborted();
      return (sandbox as Sandbox).run(job);
    });
  } catch (error) {
    if (cancelled.aborted) return;
    sandbox?.end();
    outcome.value = { program, fault: (error as Error).message };
  }
  current = undefined;
  activity.value = undefined;
}

async function record(program: Program, runtime: Runtime, on: Board): Promise<void> {
  const tasks = recordingTasks(on, program.judge);
  if (!tasks) return keepRecording(program, on);
  activity.value = { kind: "recording" };
  const run = await runtime({ source: program.source, task: tasks.shown, records: true });
  const probe = await runtime({ source: program.source, task: tasks.probe, records: true });
  keepRecording(program, on, [run, probe]);
}

/** Unless the learner has gone on to something else meanwhile. */
export function show(wanted: Board): void {
  if (tab.value !== "debug") return;
  stopWatching(wanted === board.value);
  if (wanted !== board.value) open(wanted, END);
}

function boardToReplay({ problem: id, judge }: Program): Board {
  if (recordingTasks(board.value, judge)) return board.value;
  const example = readText(id, about(id).examples[0]?.[1] ?? "").board;
  borrowed.add(example);
  return example;
}

export async function test(): Promise<void> {
  await opening;
  if (!source.value.trim() || source.value.length > MOST_KILOBYTES * 1000) {
    complaint.value = source.value.trim() ? "tooLong" : "empty";
    return;
  }
  const program = { problem: problem.value, judge: judge.value, language: language.value, source: source.value };
  batch(() => {
    changeCode({});
    forgetRecording();
    outcome.value = { program };
  });
  if (!canRun(program.language)) return;
  await withRuntime(program, async (runtime) => {
    const report = await testProgram(program, runtime, {
      progress(report, next) {
        activity.value = { kind: "testing", report, next };
      },
      async failure(report, failing) {
        if (!report.failure?.isAboutBoard) return;
        outcome.value = { program, report: { ...report, verdict: undefined }, failing };
        show(failing);
        await record(program, runtime, failing);
      },
    });
    if (report.verdict === "pass") {
      const wanted = boardToReplay(program);
      show(wanted);
      await record(program, runtime, wanted);
    }
    outcome.value = { ...outcome.value, program, report };
  });
}

/** Runs the tested program once more, on the open board. */
export async function recordOnOpenBoard(): Promise<void> {
  const program = outcome.value?.program;
  if (program) await withRuntime(program, (runtime) => record(program, runtime, board.value));
}

export function followProblem(): void {
  effect(() => {
    void problem.value;
    untracked(cancel);
    complaint.value = undefined;
  });
}
