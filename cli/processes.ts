// Finds tools, and starts processes with limits on their time and output.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { clipped } from "../www/runner/runtime";

/** Ends the command with status 2. */
export class Misuse extends Error {}

export type Command = [tool: string, ...args: string[]];

/** The first of these that is installed. Some systems have a stand-in that only offers to install it. */
export function findTool(names: string[], what: string, flag = "--version"): string {
  const found = names.find((name) => spawnSync(name, [flag], { stdio: "ignore" }).status === 0);
  if (!found) throw new Misuse(`${names.join(" or ")} is not on PATH. Install ${what}, and try again.`);
  return found;
}

/** What the compiler said, if it failed. */
export function compile([tool, ...args]: Command, cwd: string): string | undefined {
  const { status, signal, stderr } = spawnSync(tool, args, { cwd, encoding: "utf8", timeout: 120_000 });
  if (!stderr && status !== 0) throw new Misuse(`${tool} was stopped before it finished (${signal ?? status}).`);
  return status === 0 ? undefined : stderr;
}

export interface Ending {
  millis: number;
  output: string;
  /** The limit that ended it, if one did. */
  stopped?: "timeout" | "flood" | "memory";
  /** A signal's name or a status other than 0. */
  fault?: string;
}

/** Standard input is a file, since a program cannot open /dev/stdin on one of Node's pipes. */
export async function runOnce(
  [tool, ...args]: Command,
  cwd: string,
  inputPath: string,
  mostMillis: number,
  mostOutput: number,
): Promise<Ending> {
  const [input, began] = [openSync(inputPath, "r"), performance.now()];
  const child = spawn(tool, args, {
    cwd,
    env: { ...process.env, PUDDLEJUMP_MOST_OUTPUT: String(mostOutput) },
    stdio: [input, "pipe", "pipe"],
  });
  closeSync(input);
  const ending: Ending = { millis: 0, output: "" };
  const stop = (why?: Ending["stopped"]): void => {
    ending.stopped ??= why;
    child.kill("SIGKILL");
    // A process that it started may still hold the pipe.
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  const [timer, leave] = [setTimeout(stop, mostMillis, "timeout"), (): void => stop()];
  process.prependListener("exit", leave);
  let printed = 0;
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    printed += text.length;
    ending.output = clipped(ending.output + text);
    if (printed > mostOutput) stop("flood");
  });
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    if (/std::bad_alloc|heap out of memory/.test(text)) stop("memory");
  });
  const [status, signal] = await once(child, "close").finally(() => clearTimeout(timer));
  process.off("exit", leave);
  return {
    ...ending,
    millis: performance.now() - began,
    fault: signal ?? (status ? `exit status ${status}` : undefined),
  };
}
