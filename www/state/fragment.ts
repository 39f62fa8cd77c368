// Writes the page's state as a link. `docs/links.md` lists the keys.
import { about, type Board, boardCode, LONGEST_CODE, type Method } from "../engine";
import { linkLanguage } from "../locales";
import { expectedAnswers } from "./document";
import { done } from "./playback";
import { solved } from "./solved";
import { exercise, hidesAnswer, selected, tab } from "./ui";
import { isHosted } from "./view";

/** Only each problem's current board is remembered, or undo history would hold every code too. */
const codes = new Map<string, { board: Board; code: string; isKept?: Promise<boolean> }>();

export function encoded(board: Board): { code: string; isKept?: Promise<boolean> } {
  let known = codes.get(board.problem);
  if (known?.board !== board) {
    known = { board, code: boardCode(board) };
    codes.set(board.problem, known);
  }
  return known;
}

/** A code ends in its checksum, which makes a fair name for it. */
export const keptId = (code: string): string => code.slice(-8);

export function fragmentOf(
  board: Board,
  method: Method | undefined,
  step: number | "end" | undefined,
  whole = false,
): string {
  const { code } = encoded(board);
  const keys = [`v=1&problem=${board.problem}`];
  // Before the board, so that a link cut short cannot open with another answer.
  if (about(board.problem).modulus && !board.modulus) keys.push("mod=0");
  keys.push(whole || code.length <= LONGEST_CODE ? `board=${code}` : `kept=${keptId(code)}`);
  if (expectedAnswers.has(board)) keys.push(`expect=${expectedAnswers.get(board)}`);
  if (method && method !== "table") keys.push(`method=${method}`);
  if (step !== undefined) keys.push(`step=${step}`);
  return keys.join("&");
}

export function currentFragment(whole = false, hides = hidesAnswer.value, atEnd: "end" | 0 = "end"): string {
  const { board, method, steps } = solved.value;
  const keys = [fragmentOf(board, method, done.value === steps ? atEnd : done.value, whole)];
  if (tab.value !== "learn") keys.push(`tab=${tab.value}`);
  if (exercise.value) keys.push(`exercise=${exercise.value.kind}.${exercise.value.level}.${exercise.value.seed}`);
  else if (selected.value) keys.push(`cell=${selected.value.row + 1},${selected.value.col + 1}`);
  if (hides) keys.push("hide=1");
  if (linkLanguage.value) keys.push(`lang=${linkLanguage.value}`);
  return keys.join("&");
}

/** This board and step for someone else, unless the board is too large for a link. A finished table would give a hidden answer away. */
export function sharedFragment(hides: boolean): string | undefined {
  return encoded(solved.value.board).code.length > LONGEST_CODE
    ? undefined
    : currentFragment(false, hides, hides ? 0 : "end");
}

/** From a file on disk, a code that Paste accepts. */
export function linkTo(fragment: string): string {
  return isHosted ? new URL(`#${fragment}`, location.href).href : `puddlejump:${fragment}`;
}

/** The keys in a pasted code or link. */
export function fragmentIn(text: string): string | undefined {
  return /^\s*(?:puddlejump:|(?:(?:https?|file):\S*?)?#(?=(?:v|problem|board|input|lesson)=))(\S+)\s*$/.exec(text)?.[1];
}
