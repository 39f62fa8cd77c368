// Runs a solution: at V8's speed for its answers, and in the page's own runtime for its log.
import { compileFunction, createContext, Script } from "node:vm";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, Scope } from "quickjs-emscripten-core";
import { runGuest } from "../../www/runner/javascript/guest";
import { instrument } from "../../www/runner/javascript/instrument";
import { prepare } from "../../www/runner/javascript/prepare";
import { crashed } from "../../www/runner/runtime";

/** Only a changed program that has lost its memo comes near it. */
const MAX_MILLIS = 20_000;

const guarded = { context: createContext({}), script: new Script("work()") };
let quickjs = await newQuickJSWASMModuleFromVariant(variant);

/** Gives a function from an input's text to a run. */
export function runnerOf(source, call) {
  const file = compileFunction(`${source}\nreturn ${call?.name};`, ["require", "console"]);
  return (input) => {
    const run = { millis: 0, output: "" };
    const log = (text) => Object.assign(run, { output: text });
    guarded.context.work = () => {
      const entry = file(() => ({ readFileSync: () => input }), { log });
      if (call) run.returned = String(entry(...JSON.parse(`[${input}]`)));
    };
    try {
      guarded.script.runInContext(guarded.context, { timeout: MAX_MILLIS });
      return run;
    } catch (error) {
      return crashed(error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "timeout" : "exception", error.message);
    }
  };
}

export async function recorded(source, task) {
  const code = prepare(source, task.call, instrument);
  const scope = new Scope();
  try {
    const run = runGuest(quickjs, code, { source, task, records: true }, scope);
    scope.dispose();
    return run;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // As in the page, a full stack spoils the instance.
    quickjs = await newQuickJSWASMModuleFromVariant(variant);
    return crashed("recursion");
  }
}
