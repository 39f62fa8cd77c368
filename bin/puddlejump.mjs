#!/usr/bin/env node
import { existsSync } from "node:fs";

const checker = new URL("../lib/check.js", import.meta.url);

if (process.argv[2] !== "check") {
  await import("./serve.mjs");
} else if (existsSync(checker)) {
  const { check } = await import(checker.href);
  process.exitCode = await check(process.argv.slice(3), new URL("../dist/puddlejump.html", import.meta.url));
} else {
  console.error("The command is not built. Run `npm run build` in the checkout.");
  process.exitCode = 2;
}
