// Cuts the two fonts down to the characters that the page uses, to about a third of their size.
// Korean is left to the system's font.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
/** @type {(font: Buffer, text: string, options: object) => Promise<Buffer>} */
const subset = require("subset-font");
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** Only code needs these. */
const SYMBOLS = /[@$~^`{}\\|_&]/g;

/** @param {string} source @param {string} name @param {string} ascii @param {object} options */
async function cut(source, name, ascii, options) {
  const font = readFileSync(require.resolve(source));
  const small = await subset(font, `${ascii}×·°“”…–−`, { targetFormat: "woff2", ...options });
  writeFileSync(`www/generated/${name}.woff2`, small);
}

await cut("@fontsource-variable/inter/files/inter-latin-wght-normal.woff2", "inter", ASCII.replace(SYMBOLS, ""), {
  variationAxes: { wght: { min: 400, max: 700 } },
  keepFeatures: ["kern", "tnum"],
});
await cut("@fontsource/jetbrains-mono/files/jetbrains-mono-latin-500-normal.woff2", "mono", ASCII, {
  keepFeatures: [],
});
