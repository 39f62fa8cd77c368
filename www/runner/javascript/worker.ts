import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule, Scope } from "quickjs-emscripten-core";
import type { Run } from "../../studyEngine";
import { clipped, crashed, type Job } from "../runtime";
import { serve } from "../serve";
import { instrument } from "./instrument";
import node from "./node.js?raw";
import { crashOf, FILE, HOOKS, prepare } from "./prepare";
import recorder from "./recorder.js?raw";

/** QuickJS must give up before the worker's own stack does, or the learner's line is lost. */
const STACK_BYTES = 500_000;

const asExpression = (module: string): string => `(${module.replace("export default", "")})`;
let prepared: { key: string; code: string | Run } | undefined;

function run(quickjs: QuickJSWASMModule, { source, task, records }: Job, scope: Scope): Run {
  const key = `${records} ${source}`;
  if (prepared?.key !== key) prepared = { key, code: prepare(source, records ? instrument : undefined) };
  if (typeof prepared.code !== "string") return prepared.code;
  const guest = scope.manage(quickjs.newContext());
  const result: Run = { millis: 0, output: "" };
  let [printed, isOver] = [0, false];
  const end = ({ crash }: Partial<Run>): void => {
    if (!isOver) result.crash = crash;
    isOver = true;
  };
  const hooks: Record<string, (first: string, second: string) => void> = {
    write(text) {
      printed += text.length;
      if (!isOver) result.output = clipped(result.output + text);
      if (printed > task.mostOutput) end(crashed("flood"));
    },
    opened: (file) => Object.assign(result, { file }),
    exit: (code) => end(code === "0" ? {} : crashed("exception", `process.exit(${code})`)),
    returned: (text) => Object.assign(result, { returned: text }),
    noEntry: () => end(crashed("noEntry")),
    threw: (message, stack) => end(crashOf(message, stack)),
  };
  const host = scope.manage(guest.newObject());
  for (const [name, hook] of Object.entries(hooks)) {
    const call = guest.newFunction(
      name,
      (...args) => void hook(...(args.map(guest.getString, guest) as [string, string])),
    );
    guest.setProp(host, name, scope.manage(call));
  }
  guest.setProp(guest.global, "host", host);
  guest.setProp(host, "input", scope.manage(guest.newString(task.input)));
  guest.runtime.setMaxStackSize(STACK_BYTES);
  guest.runtime.setInterruptHandler(() => isOver);
  const evaluate = (code: string, file = "harness.js"): unknown => {
    const done = scope.manage(guest.evalCode(code, file, { type: "global" }));
    if (!done.error) return guest.dump(done.value);
    const thrown = guest.dump(done.error);
    end(
      crashOf(
        thrown?.name ? `${thrown.name}: ${thrown.message}` : String(thrown ?? "out of memory"),
        thrown?.stack ?? "",
      ),
    );
  };
  evaluate(`{
    const { host } = globalThis, hooks = ${records ? `${asExpression(recorder)}(${Math.max(task.rows, task.cols)})` : "{}"};
    delete globalThis.host;
    globalThis.${HOOKS} = hooks;
    hooks.next = ${asExpression(node)}(host.input, host, ${!task.isCall});
    hooks.threw = (error) => host.threw(String(error ?? "out of memory"), String(error?.stack));
    hooks.rejected = (error) => { hooks.rejection = error };
    hooks.main = async (file) => {
      const solution = await file();
      if (!${task.isCall}) return;
      if (typeof solution !== "function") return host.noEntry();
      hooks.restart?.();
      host.returned(String(await solution(...JSON.parse("[" + host.input + "]"))));
    };
  }`);
  evaluate(`void ${HOOKS}.main(${prepared.code}).catch(${HOOKS}.threw)`, FILE);
  do scope.manage(guest.runtime.executePendingJobs());
  while (!isOver && (evaluate(`${HOOKS}.next()`) || guest.runtime.hasPendingJob()));
  // QuickJS does not say whether a rejection was handled. If nothing came of the run, it was not.
  if (!isOver && !result.output && !result.returned)
    evaluate(`${HOOKS}.rejection && ${HOOKS}.threw(${HOOKS}.rejection)`);
  guest.runtime.removeInterruptHandler();
  return { ...result, log: evaluate(`${HOOKS}.log?.()`) as string | undefined };
}

serve(async ({ files }) => {
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmBinary: files.wasm }));
  return (job) => {
    const scope = new Scope();
    let result: Run | undefined;
    try {
      result = run(quickjs, job, scope);
      scope.dispose();
      return { run: result, isSpent: result.crash?.kind === "memory" };
    } catch (error) {
      const isStack = error instanceof RangeError || /recursion/.test(String(error));
      return { run: result ?? crashed(isStack ? "recursion" : "ourLimit", String(error)), isSpent: true };
    }
  };
});
