// `puddlejump check`: the page's trial, with the compilers on this machine.

import "./v8";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { parseArgs } from "node:util";
import type { Problem, Report } from "../www/engine";
import {
  about,
  catalogue,
  type Input,
  loadEveryPart,
  loadTools,
  problemOfJudge,
  startEngine,
  suitedJudges,
} from "../www/engine";
import { EXTENSIONS, entryOf, type Judge, MAX_KILOBYTES, sourceOf } from "../www/runner/runtime";
import { mayBeForAnother, type Program, recognise, testProgram } from "../www/runner/testing";
import { linkTo } from "./link";
import { LocalRuntime } from "./local";
import { Misuse } from "./processes";
import { showProgress, showReport } from "./terminal";

function judgeLines(): string[] {
  const width = Math.max(...catalogue.problems.map(({ id }) => id.length));
  const described = ({ id, call }: Judge): string => (call ? `${id}, which calls ${entryOf(call)}` : id);
  return catalogue.problems.map(({ id, judges }) => `  ${id.padEnd(width)}  ${judges.map(described).join("; ")}`);
}

function usage(): string {
  return `Usage: puddlejump check <problem> <file> [--judge ID]

Tests a solution on many inputs that its judge could send, and shrinks one that breaks it.
It runs with your rights, as if you had started it yourself.

  <problem>   One of those below
  <file>      .java, .cpp, .py or .js, in the judge's format
  --judge ID  A judge's id, or just its number. Without it, the judge is the one
              whose function the file names, or else the problem's first
  --help      Shows this

Problems and their judges:
${judgeLines().join("\n")}

Exits with 0 if it passes, 1 if it fails, and 2 for misuse or a missing compiler or module.`;
}

/** SIGBREAK is Ctrl+Break on Windows. */
const ENDING_SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGBREAK"] as const;

function sourceIn(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Misuse(`There is no file at ${path}.`);
  if (stats.size > MAX_KILOBYTES * 1000) throw new Misuse(`${path} is larger than ${MAX_KILOBYTES} KB.`);
  const source = sourceOf(readFileSync(path));
  if (!source?.trim()) throw new Misuse(`${path} is empty, or is not text.`);
  return source;
}

function judgeCalled(name: string, problem: Problem): Judge {
  const { judges } = about(problem);
  const judge = judges.find(({ id, number }) => name === id || name === number);
  if (judge) return judge;
  throw new Misuse(`For ${problem}, --judge takes ${judges.map(({ id }) => id).join(" or ")}, not ${name}.`);
}

/** Nothing if help was asked for. */
function programIn(args: string[]): Program | undefined {
  const options = { judge: { type: "string" }, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return undefined;
  const [name, path = ""] = positionals;
  if (positionals.length !== 2) throw new Misuse(`Name a problem and a file.\n\n${usage()}`);
  const ids = catalogue.problems.map(({ id }) => id);
  const problem = ids.find((id) => id === name);
  if (!problem) throw new Misuse(`There is no problem called ${name}. Choose one of: ${ids.join(", ")}.`);
  const asked = values.judge === undefined ? undefined : judgeCalled(values.judge, problem);
  const language = EXTENSIONS.get(extname(path).slice(1).toLowerCase());
  if (!language) throw new Misuse(`The file must end in .java, .cpp, .py or .js, and ${path} does not.`);
  const source = sourceIn(path);
  const suited = suitedJudges(problem, source).find((id) => problemOfJudge(id) === problem);
  return { problem, judge: asked?.id ?? suited ?? about(problem).judges[0]?.id ?? "", language, source };
}

function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // On Windows a virus scanner can hold a file open, which must not change the exit status.
    console.error(`The temporary folder ${folder} could not be removed.`);
  }
}

function exitStatus({ verdict, failure }: Report): number {
  if (verdict === "pass") return 0;
  // These say no more about the program than a missing compiler does.
  const kind = failure?.crash?.kind;
  return kind === "missingModule" || kind === "compilerLimit" ? 2 : 1;
}

async function test(program: Program, page: URL): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "puddlejump-"));
  process.on("exit", () => removeFolder(folder));
  const runtime = new LocalRuntime(program.language, folder);
  let failing: Input | undefined;
  const report = await testProgram(program, (job) => runtime.run(job), {
    progress: showProgress,
    failure(_, input) {
      failing = input;
    },
  });
  const link = failing && report.failure?.isAboutInput ? linkTo(failing, report.failure.got, page) : undefined;
  const namesOtherProblem = suitedJudges(program.problem, program.source).some(
    (id) => problemOfJudge(id) !== program.problem,
  );
  const rightFor = mayBeForAnother(report)
    ? await recognise(program, (job) => runtime.run(job), namesOtherProblem)
    : undefined;
  showReport({ program, report, failing, link, rightFor, widensLong: runtime.widensLong(program.source) });
  return exitStatus(report);
}

/** Gives the exit status. `page` is where links open. */
export async function check(args: string[], page: URL): Promise<number> {
  await startEngine();
  await Promise.all([loadTools(), loadEveryPart()]);
  for (const signal of ENDING_SIGNALS) process.on(signal, () => process.exit(130));
  try {
    const program = programIn(args);
    if (program) return await test(program, page);
    console.log(usage());
    return 0;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!(error instanceof Misuse) && !code) throw error;
    console.error(code?.startsWith("ERR_PARSE_ARGS") ? `${message}\n\n${usage()}` : message);
    return 2;
  }
}
