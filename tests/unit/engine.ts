// Starts the built engine's core, once for each test file. Its parts are read from disk when they are asked for.
import "../../cli/v8";
import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { startEngine } from "../../www/engine";

vi.stubGlobal("fetch", async (address) => new Response(readFileSync(`.${address}`)));
await startEngine();
