// A typed recurrence written out as a program, in the form of a listing.
import type { Line } from "../../drawing/scene";
import { recurrenceProgram, type Solved } from "../../engine";

const KEYWORDS =
  "and|class|def|elif|else|final|for|from|if|import|in|int|long|new|not|null|or|public|return|static|throw|void";
/** Its one group keeps the keywords, texts and numbers when a line is split by it. */
const COLOURED = new RegExp(`("(?:[^"\\\\]|\\\\.)*"|\\b(?:${KEYWORDS}|\\d+)\\b)`);

const written = new WeakMap<Solved["replay"], Record<string, Line[] | undefined>>();

function piecesOf(text: string): Line["pieces"] {
  return text
    .split(COLOURED)
    .map((piece, at) => [piece, at % 2 === 0 ? "" : /^[a-z]/.test(piece) ? "keyword" : "literal"]);
}

/** Nothing where the method or the language cannot express it. */
export function programBy(input: Solved["input"], method: Solved["method"], language: string): Line[] | undefined {
  const lines = ["py", "java"].includes(language) ? recurrenceProgram(input, method, language === "java") : undefined;
  return lines?.map(({ text, mark }) => ({ marks: mark ? [mark] : [], pieces: piecesOf(text) }));
}

export function programOf({ input, method, replay }: Solved, language: string): Line[] | undefined {
  const known = written.get(replay) ?? {};
  if (!(language in known)) known[language] = programBy(input, method, language);
  written.set(replay, known);
  return known[language];
}
