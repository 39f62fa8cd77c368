// Makes a learner's file runnable in each language, without moving any of its lines.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepare } from "../www/runner/javascript/prepare";
import pythonHarness from "../www/runner/python/harness.py?raw";
import { crashed } from "../www/runner/runtime";
import type { Language, Run } from "../www/studyEngine";
import cppCaller from "./harness/caller.cpp?raw";
import nodeLauncher from "./harness/launcher.cjs?raw";
import pythonLauncher from "./harness/launcher.py?raw";
import javaLauncher from "./harness/PuddlejumpLauncher.java?raw";
import cppPrelude from "./harness/prelude.hpp?raw";
import { type Command, compile, findTool } from "./processes";

/** Gives the command that runs it from `folder`, or the run of a file that does not compile. */
type Builder = (source: string, isCall: boolean, folder: string) => Command | Run;

const MOST_COMPLAINT_LINES = 12;

function write(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

function refused(complaint: string): Run {
  const line = Number(/^Program\.\w+:(\d+)(:\d+)?: (fatal )?error/m.exec(complaint)?.[1]) || undefined;
  return crashed("syntax", complaint.trim().split("\n").slice(0, MOST_COMPLAINT_LINES).join("\n"), line);
}

const python: Builder = (source, isCall, folder) => {
  write(folder, { "main.py": source, "harness.py": pythonHarness, "launcher.py": pythonLauncher });
  // A version manager's shim takes longer to start than Python does.
  const tool = findTool(["python3", "python", "py"], "Python 3");
  const itself = execFileSync(tool, ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
  return [existsSync(itself) ? itself : tool, "launcher.py", String(isCall)];
};

const javascript: Builder = (source, isCall, folder) => {
  const code = prepare(source);
  if (typeof code !== "string") return code;
  write(folder, { "main.js": code, "launcher.cjs": nodeLauncher });
  return [process.execPath, "--max-old-space-size=1024", "launcher.cjs", String(isCall)];
};

/** Any class may then share one file, and none needs a file name that the system cannot spell. */
function plainJava(source: string): string {
  const foreign = [...source.matchAll(/\b(?:class|record|enum|interface)\s+(\w*[^\p{ASCII}\s][\p{L}\p{N}_$]*)/gu)];
  const renamed = (word: string): string => {
    const at = foreign.findIndex(([, name]) => name === word);
    return at < 0 ? word : `Named${at}`;
  };
  const qualifier = "(?:java\\.(?:io|nio\\.file)\\.)?";
  return source
    .replace(/^[ \t]*package\s[^;\n]*;/m, "")
    .replace(/\bpublic(?=(\s+(final|abstract))*\s+(class|record|enum|interface)\b)/g, "")
    .replace(/[\p{L}\p{N}_$]+/gu, renamed)
    .replace(
      new RegExp(`\\bnew +${qualifier}(FileInputStream|FileReader|File) *\\(`, "g"),
      "PuddlejumpLauncher.open$1(",
    )
    .replace(new RegExp(`\\b${qualifier}(Paths\\.get|Path\\.of) *\\(`, "g"), "PuddlejumpLauncher.openPath(");
}

const java: Builder = (source, isCall, folder) => {
  const [compiler, machine] = ["javac", "java"].map((name) => findTool([name], "a JDK", "-version")) as [
    string,
    string,
  ];
  write(folder, { "Program.java": plainJava(source), "PuddlejumpLauncher.java": javaLauncher });
  const complaint = compile(
    [compiler, "-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "Program.java", "PuddlejumpLauncher.java"],
    folder,
  );
  if (complaint) return refused(complaint);
  const classes = readdirSync(folder).flatMap(
    (name) => /^(?!PuddlejumpLauncher\.)([^$]+)\.class$/.exec(name)?.[1] ?? [],
  );
  const flags = [
    "-Xss64m",
    "-Xmx1g",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
  ];
  return [machine, ...flags, "-cp", ".", "PuddlejumpLauncher", String(isCall), ...classes];
};

export function cppCompiler(source: string): Command {
  const flags = ["-std=gnu++17", "-w", "-DONLINE_JUDGE", "-include", "prelude.hpp"];
  if (source.includes("ifstream")) flags.push("-DPUDDLEJUMP_STREAMS");
  return [findTool(["g++", "clang++"], "a C++ compiler"), ...flags, "Program.cpp"];
}

const cpp: Builder = (source, isCall, folder) => {
  const program = isCall
    ? `#define main its_own_main\n#line 1\n${source}\n#undef main\n#line 1 "caller"\n${cppCaller}`
    : source;
  write(folder, { "Program.cpp": program, "prelude.hpp": cppPrelude });
  const complaint = compile([...cppCompiler(source), "-O2", "-o", "program"], folder);
  if (!complaint) return [join(folder, "program")];
  if (/^caller:.*error/m.test(complaint) && !/^Program.*error/m.test(complaint)) return crashed("noEntry");
  return /undefined.*\b_?main\b/is.test(complaint) ? crashed("noEntry", "main") : refused(complaint);
};

export const BUILDERS: Record<Language, Builder> = { py: python, js: javascript, java, cpp };
