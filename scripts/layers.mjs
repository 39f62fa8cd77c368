// The layers of the engine and of the page, lowest first. A module may use only itself and those before it.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

const ENGINE = [
  "shape",
  "refusal",
  "arithmetic",
  "recurrence",
  "table",
  "methods",
  "interpreter",
  "reader",
  "model",
  "kinds",
  "routes",
  "problems",
  "reading",
  "solution",
  "practice",
  "link",
  "debug",
  "wasm",
  "lib",
];
const PAGE = [
  "generated",
  "icon",
  "decode",
  "engine",
  "cells",
  "media",
  "model",
  "storage",
  "locales",
  "drawing",
  "problems",
  "state",
  "board",
  "commands",
  "keys",
  "offline",
  "controls",
  "panels",
  "learn",
  "why",
  "routes",
  "solution",
  "practice",
  "debug",
  "runner",
  "workspace",
  "catalogue",
  "path",
  "teach",
  "tabs",
  "present",
  "share",
  "export",
  "app",
  "main",
];

/** @param {string} path Below `src` or `www`. */
const moduleOf = (path) => path.split(/[/.?]/)[0] ?? "";

/** @param {string[]} layers @param {string} path @param {string[]} used @returns {string[]} */
function upwardUses(layers, path, used) {
  const own = layers.indexOf(moduleOf(path));
  if (own < 0) return [`${path} is in no layer`];
  const isUpward = (/** @type {string} */ name) => !layers.slice(0, own + 1).includes(name);
  return [...new Set(used)].filter(isUpward).map((name) => `${path} uses ${name}, which is not below it`);
}

/** Tests may use any layer. @param {string} path @param {string} source @returns {string[]} */
export function engineFaults(path, source) {
  if (/(^|\/)tests\.rs$|^(testing|contract)\b/.test(path)) return [];
  const code = (source.split(/#\[cfg\(test\)\]\nmod tests \{/)[0] ?? "").replace(/\/\/.*/g, "");
  const faults = upwardUses(
    ENGINE,
    path,
    [...code.matchAll(/\bcrate::(\w+|\{)/g)].map((match) => match[1] ?? ""),
  );
  if (moduleOf(path) !== "wasm" && /\b(wasm_bindgen|js_sys|web_sys|tsify)\b/.test(code))
    faults.push(`${path} knows JavaScript`);
  return faults;
}

/** Imports of types count too. @param {string} path @param {string} source @returns {string[]} */
export function pageFaults(path, source) {
  const imported = [...source.matchAll(/(?:from |import\(?\s?)"(\.[^"]*)"/g)].map((match) =>
    posix.join(posix.dirname(path), match[1] ?? ""),
  );
  // A style sheet imports nothing, so any layer may have one.
  return upwardUses(PAGE, path, imported.filter((each) => !each.endsWith(".css")).map(moduleOf));
}

/** @param {string} root @param {RegExp} pattern @param {(path: string, source: string) => string[]} faultsOf */
function faultsIn(root, pattern, faultsOf) {
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
  return paths
    .filter((path) => pattern.test(path))
    .flatMap((path) => faultsOf(path, readFileSync(join(root, path), "utf8")));
}

export function layerFaults() {
  return [...faultsIn("src", /\.rs$/, engineFaults), ...faultsIn("www", /^(?!generated).*\.tsx?$/, pageFaults)];
}
