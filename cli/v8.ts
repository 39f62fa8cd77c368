import { setFlagsFromString } from "node:v8";

// Node 20 can crash when it undoes an inlined call to wasm that returns an object, as most of the engine's do.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--no-turbo-inline-js-wasm-calls");
