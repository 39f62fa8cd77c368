// A C++ program that crashes says nothing of where. Built again with AddressSanitizer, it does.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Crash } from "../www/studyEngine";
import { cppCompiler } from "./builders";
import { compile } from "./processes";

// At a random address, older sanitizers fail to start on newer kernels.
const FLAGS = ["-O0", "-g", "-no-pie", "-fsanitize=address", "-DPUDDLEJUMP_SANITIZED"];
const MOST_MILLIS = 10_000;

/** Nothing more is known if the compiler lacks the sanitizer, or the crash does not come again. */
export function locator(source: string, folder: string): (input: string) => Partial<Crash> {
  const program = join(folder, "sanitized");
  compile([...cppCompiler(source), ...FLAGS, "-o", program], folder);
  return (input) => {
    if (!existsSync(program)) return {};
    const { stderr } = spawnSync(program, {
      cwd: folder,
      input,
      encoding: "utf8",
      env: { ...process.env, ASAN_OPTIONS: "handle_abort=1:detect_leaks=0" },
      stdio: ["pipe", "ignore", "pipe"],
      timeout: MOST_MILLIS,
    });
    const [, cause, trace = ""] = /ERROR: AddressSanitizer: ([\w-]+)(.*?)\n\n/s.exec(stderr) ?? [];
    const lines = [...trace.matchAll(/Program\.cpp:(\d+)/g)].map(([, line]) => Number(line));
    if (cause !== "stack-overflow") return { line: lines[0] };
    // The stack can run out on any line, but the next frame is at the call.
    return lines.length > 2 ? { kind: "recursion", line: lines[1] } : {};
  };
}
