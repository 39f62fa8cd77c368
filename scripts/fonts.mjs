// Cuts the two fonts down to the characters that the page uses, to about a third of their size.
// Korean is left to the system's font.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** Only code needs these. */
const SYMBOLS = /[@~^`{}\\|_&]/g;

export const FONTS = [
  {
    name: "inter",
    package: "@fontsource-variable/inter",
    file: "inter-latin-wght-normal.woff2",
    ascii: ASCII.replace(SYMBOLS, ""),
    options: { variationAxes: { wght: { min: 400, max: 700 } }, keepFeatures: ["kern", "tnum"] },
  },
  {
    name: "mono",
    package: "@fontsource/jetbrains-mono",
    file: "jetbrains-mono-latin-500-normal.woff2",
    ascii: ASCII,
    options: { keepFeatures: [] },
  },
];

export async function cutFonts() {
  /** @type {(font: Buffer, text: string, options: object) => Promise<Buffer>} */
  const subset = require("subset-font");
  for (const font of FONTS) {
    const whole = readFileSync(require.resolve(`${font.package}/files/${font.file}`));
    const small = await subset(whole, `${font.ascii}×÷²·°“”…–−`, {
      targetFormat: "woff2",
      noHinting: true,
      dropTables: ["STAT", "gasp"],
      ...font.options,
    });
    writeFileSync(`www/generated/${font.name}.woff2`, small);
  }
}
