// Turns a problem's listing into highlighted lines at build time, so that no highlighter is downloaded.
// `docs/adding-a-problem.md` describes the `@` marks in their comments.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import Prism from "prismjs";
import loadLanguages from "prismjs/components/index.js";

loadLanguages(["python", "java", "cpp"]);
const MARKS = /\s*(?:#|\/\/)((?: @\S+)+)$/;
/** @type {Record<string, string>} */
const COLOURED = { keyword: "keyword", directive: "keyword", number: "literal", string: "literal", boolean: "literal" };
const KINDS = [...new Set(Object.values(COLOURED))];

/** @param {Prism.TokenStream} token @param {string} kind @returns {[text: string, kind: string][]} */
function pieces(token, kind = "") {
  if (typeof token === "string") return [[token, kind]];
  if (Array.isArray(token)) return token.flatMap((part) => pieces(part, kind));
  return pieces(token.content, COLOURED[token.type] ?? kind);
}

/** @param {string} source @param {string} language @returns {import("../www/drawing/scene.ts").Line[]} */
function highlight(source, language) {
  const grammar = /** @type {Prism.Grammar} */ (Prism.languages[language]);
  /** @type {import("../www/drawing/scene.ts").Line[]} */
  const lines = [];
  for (const line of source.trimEnd().split(/\r?\n/)) {
    const [code, marks] = [line.replace(MARKS, ""), MARKS.exec(line)?.[1]?.split(" @").slice(1) ?? []];
    // The formatter moves a comment after `{` to a line of its own.
    if (marks.length > 0 && code === "") lines.at(-1)?.marks.push(...marks);
    else lines.push({ marks, pieces: merged(pieces(Prism.tokenize(code, grammar))) });
  }
  return lines;
}

/** @param {[string, string][]} all @returns {[string, string][]} */
function merged(all) {
  /** @type {[string, string][]} */
  const runs = [];
  for (const [text, kind] of all) {
    const last = runs.at(-1);
    if (last?.[1] === kind) last[0] += text;
    else runs.push([text, kind]);
  }
  return runs;
}

/** A loop, its marks, and on the next line the same loop turned round. */
const TWO_WAYS = /^( *)(.*?)(\s*(?:#|\/\/) @:\w+)\r?\n *(?:#|\/\/) @wrongWay (.*)$/m;

/** One row's listing has a second form for the wrong way. @param {[judge: string, source: string]} form */
function bothWays([judge, source]) {
  if (!TWO_WAYS.test(source)) return [[judge, source]];
  return [
    [judge, source.replace(TWO_WAYS, "$1$2$3")],
    [`${judge} wrongWay`, source.replace(TWO_WAYS, "$1$4$3")],
  ];
}

/** @typedef {{ judges: string[], folder?: string, replace?: [from: string, to: string][] }} Variant */

/** The listing as it stands, under `usual`, and then for each judge whose rules differ. @param {string} path */
function sourcesByJudge(path) {
  const list = join(dirname(path), "variants.json");
  /** @type {Variant[]} */
  const variants = existsSync(list) ? JSON.parse(readFileSync(list, "utf8")) : [];
  /** @type {Record<string, string>} */
  const sources = { usual: readFileSync(path, "utf8") };
  for (const judge of variants.flatMap(({ judges }) => judges)) {
    const own = variants.filter(({ judges }) => judges.includes(judge));
    const folders = own.flatMap(({ folder }) => folder ?? []);
    let source = readFileSync(join(dirname(path), ...folders, basename(path)), "utf8");
    for (const [from, to] of own.flatMap(({ replace }) => replace ?? [])) source = source.replaceAll(from, to);
    sources[judge] = source;
  }
  return sources;
}

/** The judges' forms share most of their lines, so each line is written once, and briefly. @param {string[][]} forms @param {string} language */
function moduleOf(forms, language) {
  /** @type {string[]} */
  const lines = [];
  const placeOf = (/** @type {string} */ line) => (lines.includes(line) ? lines.indexOf(line) : lines.push(line) - 1);
  const entries = forms.map(([judge, source = ""]) => {
    const places = highlight(source, language).map(({ marks, pieces }) =>
      placeOf(JSON.stringify([marks, ...pieces.map(([text, kind]) => (kind ? [text, KINDS.indexOf(kind)] : text))])),
    );
    return `${JSON.stringify(judge)}: [${places}].map(lineAt)`;
  });
  // As a plain array, the bundler would empty it.
  return `const lines = JSON.parse(${JSON.stringify(`[${lines}]`)});
    const pieceOf = (piece) => (piece.map ? [piece[0], ${JSON.stringify(KINDS)}[piece[1]]] : [piece, ""]);
    const lineAt = (at) => ({ marks: lines[at][0], pieces: lines[at].slice(1).map(pieceOf) });
    export default { ${entries} };`;
}

/** `?sources` gives a listing's texts by judge, and `?listing` their lines. @returns {import("vite").Plugin} */
export function listings() {
  return {
    name: "listings",
    enforce: "pre",
    load(id) {
      const [path = "", query] = id.split("?");
      if (query !== "listing" && query !== "sources") return undefined;
      const forms = Object.entries(sourcesByJudge(path)).flatMap(bothWays);
      const sources = `export default ${JSON.stringify(Object.fromEntries(forms))}`;
      return { code: query === "listing" ? moduleOf(forms, extname(path).slice(1)) : sources, moduleType: "js" };
    },
  };
}
