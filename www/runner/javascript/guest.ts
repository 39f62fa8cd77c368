// Runs one prepared program on one input, in a QuickJS context of its own.
import type { QuickJSWASMModule, Scope } from "quickjs-emscripten-core";
import type { Run } from "../../engine";
import { clipped, crashed, entryOf, type Job } from "../runtime";
import boot from "./boot.js?raw";
import buffer from "./buffer.js?raw";
import node from "./node.js?raw";
import { crashOf, FILE, HOOKS } from "./prepare";
import recorder from "./recorder.js?raw";
import stack from "./stack.js?raw";

const called = (module: string, ...args: unknown[]): string => `(${module.replace("export default", "")})(${args})`;

export function runGuest(quickjs: QuickJSWASMModule, code: string, { task, records }: Job, scope: Scope): Run {
  const guest = scope.manage(quickjs.newContext());
  const result: Run = { millis: 0, output: "" };
  let [printed, isOver] = [0, false];
  const end = ({ crash }: Partial<Run>): void => {
    if (!isOver) result.crash = crash;
    isOver = true;
  };
  // All that the guest can do to the world. Only text crosses.
  const powers: Record<string, (...texts: [string, string]) => unknown> = {
    write(text) {
      printed += text.length;
      if (!isOver) result.output = clipped(result.output + text);
      if (printed > task.maxOutput) end(crashed("flood"));
    },
    opened: (file) => Object.assign(result, { file }),
    exit: (status) => end(status === "0" ? {} : crashed("exception", `process.exit(${status})`)),
    returned: (text) => isOver || Object.assign(result, { returned: clipped(text) }),
    noEntry: () => end(crashed("noEntry", entryOf(task.call))),
    overdue: () => end(crashed("timeout")),
    threw: (message, trace) => end(crashOf(message, trace)),
  };
  const host = scope.manage(guest.newObject());
  for (const [name, power] of Object.entries(powers)) {
    const call = guest.newFunction(
      name,
      (...args) => void power(...(args.map(guest.getString, guest) as [string, string])),
    );
    guest.setProp(host, name, scope.manage(call));
  }
  guest.setProp(host, "input", scope.manage(guest.newString(task.input)));
  guest.setProp(host, "bytes", scope.manage(guest.newArrayBuffer(new TextEncoder().encode(task.input).buffer)));
  guest.setProp(guest.global, HOOKS, host);
  // The worker's stack runs out first, and `worker.ts` deals with that.
  guest.runtime.setMaxStackSize(0);
  guest.runtime.setInterruptHandler(() => isOver);
  const evaluate = (script: string, file = "harness.js"): unknown => {
    const done = scope.manage(guest.evalCode(script, file, { type: "global" }));
    if (!done.error) return guest.dump(done.value);
    const { name, message, stack } = guest.dump(done.error) ?? { name: "Error", message: "out of memory" };
    end(crashOf(`${name}: ${message}`, String(stack)));
  };

  const extras = records ? called(recorder, task.reach, `${HOOKS}.overdue`) : called(stack);
  const next = called(node, HOOKS, !task.call, called(buffer, HOOKS));
  evaluate(`void (${HOOKS} = ${called(boot, HOOKS, task.call !== undefined, extras, next)})`);
  evaluate(`${HOOKS}.start(${code})`, FILE);
  do scope.manage(guest.runtime.executePendingJobs());
  while (!isOver && (evaluate(`${HOOKS}.next()`) || guest.runtime.hasPendingJob()));
  // QuickJS does not say whether a rejection was handled. If nothing came of the run, it was not.
  if (!isOver && !result.output && !result.returned) evaluate(`${HOOKS}.throwRejection()`);
  guest.runtime.removeInterruptHandler();
  const log = evaluate(`${HOOKS}.log?.()`);
  return { ...result, log: typeof log === "string" ? log : undefined };
}
