// Runs programs on this machine, in a new process for each board.
//
// A program runs in a folder of its own, with the board in `board.txt` and on standard input. Its harness
// adds lines to `notes.txt`, with tabs between the fields: `returned VALUE`, `file NAME` or `crash KIND LINE MESSAGE`.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crashed, type Runtime } from "../www/runner/runtime";
import type { Crash, Language, Run } from "../www/studyEngine";
import { BUILDERS } from "./builders";
import { type Command, runOnce } from "./processes";
import { locator } from "./sanitizer";

function noted(notes: string): Partial<Run> {
  const run: Partial<Run> = {};
  for (const [word, first, line, message = ""] of notes.split(/\r?\n/).map((note) => note.split("\t"))) {
    if (word === "returned" || word === "file") run[word] ??= first;
    if (word === "crash") run.crash ??= { kind: first as Crash["kind"], line: Number(line) || undefined, message };
  }
  return run;
}

export function localRuntime(language: Language, room: string): Runtime {
  const built = new Map<
    string,
    { folder: string; command: Command | Run; locate?: (input: string) => Partial<Crash> }
  >();
  return async ({ source, task }) => {
    let known = built.get(source);
    if (!known) {
      const folder = mkdtempSync(join(room, "program-"));
      known = { folder, command: BUILDERS[language](source, task.isCall, folder) };
      built.set(source, known);
    }
    const { folder, command } = known;
    if (!Array.isArray(command)) return command;
    const [board, notes] = [join(folder, "board.txt"), join(folder, "notes.txt")];
    writeFileSync(board, task.input);
    writeFileSync(notes, "");
    const { millis, output, stopped, fault } = await runOnce(command, folder, board, task.mostMillis, task.mostOutput);
    const run = { millis, output, ...noted(readFileSync(notes, "utf8")) };
    const crash = stopped
      ? crashed(stopped).crash
      : (run.crash ?? (fault ? crashed("exception", fault).crash : undefined));
    if (language !== "cpp" || crash?.kind !== "exception") return { ...run, crash };
    known.locate ??= locator(source, folder);
    const began = performance.now();
    // The second run counts towards the time allowed for shrinking.
    return { ...run, crash: { ...crash, ...known.locate(task.input) }, millis: millis + performance.now() - began };
  };
}
