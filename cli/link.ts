// Makes the link that opens a failing board.
//
// Windows and macOS drop the fragment of a `file:` link on its way to the browser. So the link leads to a copy
// of the single file that opens on the board by itself, as docs/links.md describes.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Input, inputCode, LONGEST_CODE, writeLink } from "../www/engine";

const START_TAG = '<meta name="puddlejump-start" content="';
const MAX_COPIES = 20;
const NAME_LENGTH = 12;

/** The package's own comes first, since a browser in a snap cannot read /tmp or a hidden folder of the home. */
function cacheFolders(page: URL): string[] {
  const inPackage = fileURLToPath(new URL("../node_modules/.cache/puddlejump/boards", page));
  return [inPackage, join(homedir(), ".cache", "puddlejump", "boards")];
}

function removeOldCopies(cache: string): void {
  const copies = readdirSync(cache).map((name) => {
    const path = join(cache, name);
    return { path, written: statSync(path).mtimeMs };
  });
  copies.sort((one, other) => other.written - one.written);
  for (const { path } of copies.slice(MAX_COPIES)) rmSync(path, { recursive: true, force: true });
}

function saveCopy(page: URL, keys: string, cache: string): URL {
  const html = readFileSync(page, "utf8").replace(START_TAG, START_TAG + keys.replaceAll("&", "&amp;"));
  const folder = join(cache, createHash("sha256").update(keys).digest("hex").slice(0, NAME_LENGTH));
  // A new folder counts as the latest.
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const path = join(folder, "puddlejump.html");
  writeFileSync(path, html);
  removeOldCopies(cache);
  return pathToFileURL(path);
}

/** `page` is the single file. Nothing if no copy can be saved and the board is too large for a fragment. */
export function linkTo(input: Input, got: string | undefined, page: URL): string | undefined {
  const code = inputCode(input);
  const expected = /^-?\d+$/.test(got ?? "") ? got : undefined;
  const keys = writeLink({
    problem: input.problem,
    judge: input.isJudgeChosen ? input.judge : undefined,
    code,
    expected,
    tab: "debug",
  });
  // With its fragment, the link can also be pasted into any other copy of the page.
  const fragment = code.length <= LONGEST_CODE ? `#${keys}` : "";
  for (const cache of cacheFolders(page)) {
    try {
      return saveCopy(page, keys, cache) + fragment;
    } catch (error) {
      // A folder that cannot be written must not cost the learner the report.
      if (!(error as NodeJS.ErrnoException).code) throw error;
    }
  }
  return fragment ? page + fragment : undefined;
}
