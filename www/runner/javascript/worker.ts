import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule, Scope } from "quickjs-emscripten-core";
import type { Run, Task } from "../../engine";
import { crashed } from "../runtime";
import { serve } from "../serve";
import { deepen } from "./deepen";
import { runGuest } from "./guest";
import { instrument } from "./instrument";
import { prepare } from "./prepare";

/** On a board whose routes are no longer than this, only a recursion with no end fills the stack. */
const SHORT_ROUTE = 60;

const isShort = ({ dimensions }: Task): boolean =>
  dimensions.length > 0 && dimensions.reduce((sum, length) => sum + length) <= SHORT_ROUTE;

serve(async ({ files }) => {
  const wasmModule = await WebAssembly.compile(files.wasm as ArrayBuffer);
  const instantiate = (): Promise<QuickJSWASMModule> =>
    newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule }));
  let quickjs = await instantiate();
  let prepared: { key: string; code: string | Run } | undefined;

  return async (job) => {
    const { source, records, isDeep, task } = job;
    const rewrite = records ? instrument : isDeep ? deepen : undefined;
    const key = `${records} ${isDeep} ${task.call?.name} ${source}`;
    if (prepared?.key !== key) prepared = { key, code: prepare(source, task.call, rewrite) };
    if (typeof prepared.code !== "string") return { run: prepared.code };
    const scope = new Scope();
    let run: Run | undefined;
    try {
      run = runGuest(quickjs, prepared.code, job, scope);
      scope.dispose();
    } catch (error) {
      // An error that passes through wasm leaves the instance unusable.
      quickjs = await instantiate();
      const isStack = /call stack|too much recursion/.test(String(error));
      if (!run && isStack && !rewrite) return { isDeep: true };
      run ??= crashed(isStack && isShort(task) ? "recursion" : "ourLimit", String(error));
    }
    return { run, isSpent: run.crash?.kind === "memory" };
  };
});
