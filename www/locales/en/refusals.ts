import type { Cause, LimitBreach } from "../../engine";
import { grouped as n } from "../numbers";
import type { ProblemWords } from "../problem";
import { count } from "./grammar";

export function cause(it: Cause): string {
  switch (it.kind) {
    case "tooLarge":
      return `That board is too large: ${it.exact ? "where counts are exact, with no modulus, " : ""}a side can be at most ${n(it.most)}.`;
    case "tooSmall":
      return `That board is too small: a side must be at least ${it.least}.`;
    case "notSquare":
      return `This problem needs a square board, but this one has ${count(it.rows, "row")} and ${count(it.cols, "column")}.`;
    case "badValue":
      return `Row ${it.row}, column ${it.col} cannot be “${it.value}”: it must be ${it.most === 1 ? "0 or 1" : `a whole number from 0 to ${it.most}`}.`;
    case "emptyValue":
      return `Row ${it.row}, column ${it.col} is empty. Put 0 there if that is what it means.`;
    case "valueCount":
      return `The size at the start calls for ${count(it.expected, "value")}, but the line has ${n(it.found)}. If it is a single row, put a size line above it.`;
    case "rowCount":
      return `The size line says ${count(it.expected, "row")}, but the text has ${n(it.found)}.`;
    case "rowLength":
      return `Row ${it.row} has ${count(it.found, "value")}, but should have ${n(it.expected)}.`;
    case "badSize":
      return `The size “${it.value}” is not a positive whole number.`;
    case "sizeLine":
      return `The first line should give the size as ${it.expected === 1 ? "one number, N" : "two numbers, rows and columns"}, but it has ${count(it.found, "number")}.`;
    case "noBoard":
      return "No board was found in the text. It should have rows of numbers, with or without a size line above them.";
    case "wordCount":
      return `Two words are needed, each on its own line or in quotes, but ${it.found ? `the text has ${n(it.found)} together` : "none was found"}.`;
    case "badLetter":
      return `A word can hold only letters and digits, not ${it.value.trim() ? `“${it.value}”` : "a space"}.`;
    case "tooLong":
      return `That input is too long: the limit is ${n(it.most)}.`;
    case "badNumber":
      return `Number ${it.position} cannot be “${it.value}”: it must be a whole number from ${n(it.least)} to ${n(it.most)}.`;
    case "badParameter":
      return `“${it.value}” cannot be used: it must be a whole number from ${n(it.least)} to ${n(it.most)}.`;
    case "commaInNumber":
      return `“${it.value}” could be one number or several. Leave the commas out of numbers.`;
    case "noNumbers":
      return "No numbers were found in the text.";
    case "noTotal":
      return "The list has no total beside it. Add one, as in amount = 11, or begin with a line that gives the count and the total.";
    case "countLine":
      return `The first line should have ${it.expected === 1 ? "one number, the count" : "two numbers"}, but it has ${n(it.found)}.`;
    case "itemCount":
      return `The first line says ${count(it.expected, "number")}, but ${n(it.found)} ${it.found === 1 ? "follows" : "follow"}.`;
    case "needsModulus":
      return "With no modulus, the counts for an input this large are too long. Choose a judge that takes a modulus, or a smaller input.";
    case "notOneWord":
      return `One word is needed, but ${it.found ? `the text has ${n(it.found)} together` : "none was found"}.`;
    case "tooFewNumbers":
      return `At least ${it.least} numbers are needed, but ${it.found ? `there is only ${it.found}` : "none was found"}.`;
    case "rowsDoNotMeet":
      return `Pair ${it.row} begins with ${it.found}, but the pair before it ends with ${it.expected}. They must be the same.`;
    case "puddlesForm":
      return "No board was found in the text. Give the width, the height and a list of puddles, as in 4, 3, [[2, 2]] or 4, 3, [].";
    case "badPuddle":
      return `Puddle ${it.number}, [${it.value}], should be two whole numbers: [column, row].`;
    case "puddleOutside":
      return `Puddle ${it.number}, [${it.x}, ${it.y}], means column ${it.x}, row ${it.y}, which is outside ${count(it.cols, "column")} and ${count(it.rows, "row")} counted from 1.${it.swapped ? " It would fit swapped: was it written as [row, column]?" : ""}`;
    case "unclosed":
      return `A bracket on line ${it.line} is never closed. The text may have been cut short.`;
    case "stray":
      return `“${it.value}” on line ${it.line} is inside the list, but in none of its rows or puddles.`;
    case "tooDeep":
      return `The brackets on line ${it.line} nest more than ${it.most} deep; a board needs two.`;
    case "tooMuchText":
      return `That is too much text: the limit is ${it.megabytes} MB.`;
    case "tooManyWords":
      return `The text has over ${it.megabytes} MB of words. Copy only the board.`;
    case "tooManyParts":
      return `The text has too many lines or list items: the limit is ${n(it.most)}.`;
    case "tableTooLong":
      return `As text this table would pass the limit of ${it.megabytes} MB. Select a cell to see its whole value.`;
    case "noRecurrence":
      return "No recurrence was found. It needs a line such as dp[i] = dp[i-1] + 1.";
    case "recurrenceTooLong":
      return `A recurrence may have at most ${n(it.most)} characters.`;
    case "newerLink":
      return `It was made by a newer version of Puddlejump (v=${it.version}).`;
    case "badLinkValue":
      return `Its “${it.key}” cannot be “${it.value}”.`;
    case "damagedLesson":
      return "Its lesson is cut short or damaged. Try copying the whole link again.";
    case "damagedBoard":
      return "Its “board” part is cut short or damaged. Try copying the whole link again.";
  }
}

/** Those that several problems' judges have. */
const LIMITS: Record<string, string> = {
  capitals: "its words are in capitals, A to Z",
  smallLetters: "its words are in small letters, a to z",
  distinct: "no number is listed twice",
};

function limit(it: LimitBreach, { limits, parts }: ProblemWords, isBoard: boolean): string {
  if (it.kind === "own") return limits?.[it.id] ?? LIMITS[it.id] ?? it.id;
  if (it.kind === "answer") return `its answers are at most ${n(it.most)}`;
  const what =
    parts?.[it.kind === "size" ? "size" : it.part] ?? (it.kind === "range" ? "numbers" : isBoard ? "sides" : "lengths");
  return it.least === it.most
    ? `its ${what} are always ${it.least}`
    : `its ${what} run from ${n(it.least)} to ${n(it.most)}`;
}

export const breach = (it: LimitBreach, own: ProblemWords, isBoard: boolean): string =>
  `This is outside the problem's stated limits: ${limit(it, own, isBoard)}.`;
