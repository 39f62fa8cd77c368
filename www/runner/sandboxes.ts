// Loads each language's sandbox once, and lends it to one piece of work at a time.
import { signal } from "@preact/signals";
import type { Language, Report, Task } from "../engine";
import type { Runtime } from "./runtime";
import type { Sandbox } from "./sandbox";

type Loader = (progress: (share: number) => void) => Promise<Sandbox>;

const LOADERS: Partial<Record<Language, Loader>> = {
  js: async () => (await import("./javascript")).load(),
  // The single file would be ten times its size.
  py: import.meta.env.MODE === "single" ? undefined : async (progress) => (await import("./python")).load(progress),
};

export const canRun = (id: Language): boolean => LOADERS[id] !== undefined;

export type Activity =
  | { kind: "loading"; language: Language; share: number }
  | { kind: "starting"; language: Language }
  | { kind: "running" | "recording" | "recognising" }
  | { kind: "testing"; report: Report; next: Task };

export const activity = signal<Activity>();

/** A download goes on after a cancel, and the next run takes it up. */
const sandboxes = new Map<Language, Promise<Sandbox>>();
let current: AbortController | undefined;

function sandboxFor(language: Language): Promise<Sandbox> {
  const progress = (share: number): void => {
    const now = activity.value;
    if (now && "language" in now && now.language === language) activity.value = { kind: "loading", language, share };
  };
  let sandbox = sandboxes.get(language);
  if (!sandbox) {
    progress(0);
    sandbox = (LOADERS[language] as Loader)(progress);
    sandbox.catch(() => sandboxes.delete(language));
    sandboxes.set(language, sandbox);
  }
  return sandbox;
}

export function cancel(): void {
  current?.abort();
  current = undefined;
  activity.value = undefined;
}

/** Once cancelled, `work` gets no further than its next run, and that is no error. */
export async function withRuntime(language: Language, work: (runtime: Runtime) => Promise<void>): Promise<void> {
  cancel();
  current = new AbortController();
  const { signal: cancelled } = current;
  try {
    activity.value = { kind: "starting", language };
    const sandbox = await sandboxFor(language);
    cancelled.throwIfAborted();
    cancelled.onabort = () => sandbox.end();
    activity.value = { kind: "starting", language };
    await sandbox.start();
    await work((job) => {
      cancelled.throwIfAborted();
      return sandbox.run(job);
    });
    if (!cancelled.aborted) [current, activity.value] = [undefined, undefined];
  } catch (error) {
    if (cancelled.aborted) return;
    cancel();
    throw error;
  }
}
