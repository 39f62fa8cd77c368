import type { Lockfile } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { Run } from "../../engine";
import { crashed } from "../runtime";
import { serve } from "../serve";
import browser from "./browser.py?raw";
import { adoptDevice, type PythonKit } from "./device";
import harness from "./harness.py?raw";
import instrumenter from "./instrumenter.py?raw";
import recorder from "./recorder.py?raw";

serve(async (kit) => {
  const { files, scripts = {}, device } = kit as PythonKit;
  adoptDevice(device);
  // Pyodide refuses a worker that has this, and only needs `import`.
  Object.assign(self, { importScripts: undefined });
  // The page has downloaded both already, showing its progress.
  self.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? files.wasm : files.library, {
      headers: { "content-type": "application/wasm" },
    });
  const [loader, runtime] = await Promise.all(
    [scripts.loader, scripts.runtime].map((address) => import(/* @vite-ignore */ address ?? "")),
  );
  const pyodide = await (loader as typeof import("pyodide")).loadPyodide({
    indexURL: new URL(".", scripts.loader).href,
    createPyodideModule: runtime.default,
    lockFileContents: { info, packages: {} } as unknown as Lockfile,
    jsglobals: Object.create(null),
    stdout() {},
    stderr() {},
  });
  for (const [name, text] of Object.entries({ browser, harness, instrumenter, recorder }))
    pyodide.FS.writeFile(`${name}.py`, text);
  const runJson: (job: string) => string = pyodide.runPython("from browser import run_json; run_json");
  return (job) => {
    try {
      const run: Run = JSON.parse(runJson(JSON.stringify(job)));
      return { run, isSpent: run.crash?.kind === "memory" };
    } catch (error) {
      // Recursion through a built-in function uses the browser's small stack, and Pyodide dies of it.
      return { run: crashed("ourLimit", String(error).split("\n")[0]), isSpent: true };
    }
  };
});
